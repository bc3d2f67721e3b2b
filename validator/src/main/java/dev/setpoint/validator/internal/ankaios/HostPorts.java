package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.ankaios.view.RenderedText;
import dev.setpoint.validator.spi.names.ankaios.AddConditionValues;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Two workloads on one agent cannot both have a port of its host. The server takes them, and the second fails to start. */
final class HostPorts {
    private static final RuleId TAKEN = RuleId.of("port.published-twice");

    /** Keeps many uses of one port linear. A clash is nearly always with one of the last few. */
    private static final int MOST_COMPARED = 100;

    private final Map<String, List<Use>> byAgentAndProtocol = new LinkedHashMap<>();
    private int count;

    private record Use(int order, Node workload, RenderedText config, PublishedPort port) {}

    void add(Node workload, String agent, RenderedText config, Node tree, Limits limits) {
        // A workload without an agent does not run.
        if (!agent.isEmpty()) {
            for (PublishedPort port : PublishedPort.allIn(tree, limits)) {
                byAgentAndProtocol
                        .computeIfAbsent(agent + " " + port.protocol(), key -> new ArrayList<>())
                        .add(new Use(count++, workload, config, port));
            }
        }
    }

    void check(Findings findings) {
        for (List<Use> uses : byAgentAndProtocol.values()) {
            uses.sort(Comparator.comparingInt(use -> use.port.first()));
            Deque<Use> open = new ArrayDeque<>();
            for (Use use : uses) {
                open.removeIf(other -> other.port.last() < use.port.first());
                open.stream()
                        .filter(other -> clash(use, other))
                        .findFirst()
                        .ifPresent(other -> report(use, other, findings));
                open.add(use);
                if (open.size() > MOST_COMPARED) {
                    open.remove();
                }
            }
        }
    }

    private static boolean clash(Use a, Use b) {
        boolean oneAddress = a.port.address().isEmpty()
                || b.port.address().isEmpty()
                || a.port.address().equals(b.port.address());
        return oneAddress
                && !a.workload.name().equals(b.workload.name())
                && !startsAfterEndOf(a, b)
                && !startsAfterEndOf(b, a);
    }

    private static boolean startsAfterEndOf(Use later, Use earlier) {
        String condition = later.workload
                .at(WorkloadFields.DEPENDENCIES, earlier.workload.name())
                .text();
        return condition.equals(AddConditionValues.ADD_COND_SUCCEEDED)
                || condition.equals(AddConditionValues.ADD_COND_FAILED);
    }

    private static void report(Use use, Use other, Findings findings) {
        Use later = use.order > other.order ? use : other;
        Use earlier = use.order > other.order ? other : use;
        boolean hidden =
                later.config.secret() && !later.config.field().text().contains(String.valueOf(later.port.first()));
        findings.warning(
                TAKEN,
                RuntimeConfig.locate(later.port.at().place(), later.config),
                Words.quote(later.workload.name()) + " publishes "
                        + (hidden ? "a host port" : "the host port " + use.port.first() + "/" + use.port.protocol())
                        + " that " + Words.quote(earlier.workload.name()) + " ("
                        + NodeValues.where(earlier.workload.key())
                        + ") publishes on the same agent",
                "whichever starts second fails; give one of them another port or another agent");
    }
}
