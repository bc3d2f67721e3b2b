package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.List;
import java.util.StringJoiner;

/** Every workload can start some day. */
final class DependencyRules {
    private static final RuleId CYCLE = RuleId.of("dependency.cycle");
    private static final RuleId ABSENT = RuleId.of("dependency.absent");

    private DependencyRules() {}

    static void check(Node workloads, Findings findings) {
        List<String> names = workloads.members().stream().map(Node::name).toList();
        for (Node workload : workloads.members()) {
            for (Node dependency : workload.get(WorkloadFields.DEPENDENCIES).members()) {
                if (!workloads.has(dependency.name())) {
                    findings.warning(
                            ABSENT,
                            dependency.key(),
                            Words.quote(workload.name()) + " waits for " + Words.quote(dependency.name())
                                    + ", which is not in the state",
                            Spelling.closest(dependency.name(), names)
                                    .filter(closest -> !closest.equals(workload.name()))
                                    .map(closest -> "the closest workload is " + Words.quote(closest))
                                    .orElse("it starts only once that workload is added"));
                }
            }
        }
        new DependencyGraph(workloads.members()).cycles().forEach(cycle -> findings.add(problemOf(cycle)));
    }

    static Problem problemOf(List<Node> cycle) {
        StringJoiner names = new StringJoiner(" -> ");
        names.add(Words.printable(DependencyGraph.ownerOf(cycle.get(0))));
        cycle.forEach(entry -> names.add(Words.printable(entry.name())));
        return Problem.error(
                CYCLE,
                cycle.get(cycle.size() - 1).key(),
                "the dependencies form a cycle: " + names,
                "remove one of them; none of these workloads could ever start");
    }
}
