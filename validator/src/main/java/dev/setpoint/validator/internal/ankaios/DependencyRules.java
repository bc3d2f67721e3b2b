package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Every workload can start some day. */
final class DependencyRules {
    private static final RuleId CYCLE = RuleId.of("dependency.cycle");
    private static final RuleId ABSENT = RuleId.of("dependency.absent");

    private DependencyRules() {}

    static void check(List<Node> states, Unparsed unparsed, Findings findings) {
        List<Node> all = new ArrayList<>();
        states.forEach(state -> all.addAll(state.get(ManifestFields.WORKLOADS).members()));
        Set<String> names = new LinkedHashSet<>(all.stream().map(Node::name).toList());
        for (Node workload : all) {
            for (Node dependency : workload.get(WorkloadFields.DEPENDENCIES).members()) {
                if (!names.contains(dependency.name()) && !unparsed.mayHold(dependency.name())) {
                    findings.add(Problem.warning(
                                    ABSENT,
                                    dependency.key(),
                                    Words.quote(workload.name()) + " waits for " + Words.quote(dependency.name())
                                            + ", which is not in the state",
                                    Spelling.closest(dependency.name(), names)
                                            .filter(closest -> !closest.equals(workload.name()))
                                            .map(closest -> "the closest workload is " + Words.quote(closest))
                                            .orElse("it starts only once that workload is added"))
                            .fixedBy(Repair.closest(dependency.key(), names).stream()
                                    .map(Repair::onRequest)
                                    .toList()));
                }
            }
        }
        // Two files may each have a workload of one name, so a cycle within a file is looked for there.
        List<Node> acyclic = new ArrayList<>();
        for (Node state : states) {
            List<Node> own = state.get(ManifestFields.WORKLOADS).members();
            if (!reportCycles(own, findings)) {
                acyclic.addAll(own);
            }
        }
        if (states.size() > 1) {
            reportCycles(acyclic, findings);
        }
    }

    private static boolean reportCycles(List<Node> workloads, Findings findings) {
        List<List<Node>> cycles = new DependencyGraph(workloads).cycles();
        cycles.forEach(cycle -> findings.add(problemOf(cycle)));
        return !cycles.isEmpty();
    }

    private static Problem problemOf(List<Node> cycle) {
        StringJoiner names = new StringJoiner(" -> ");
        names.add(Printable.of(DependencyGraph.ownerOf(cycle.get(0))));
        cycle.forEach(entry -> names.add(Printable.of(entry.name())));
        return Problem.error(
                CYCLE,
                cycle.get(cycle.size() - 1).key(),
                "the dependencies form a cycle: " + names,
                "remove one of them; none of these workloads could ever start");
    }
}
