package dev.setpoint.planner.internal.kubernetes;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Takes what was found in a merged tree back to the documents that its parts were written in. */
public final class Origins {
    private final Map<Node, Findings> documents = new LinkedHashMap<>();

    public Origins add(Node root, Findings findings) {
        documents.put(root, findings);
        return this;
    }

    public void passOn(Findings ofMerged) {
        if (ofMerged.problems().isEmpty()) {
            return;
        }
        Map<Range, Origin> origins = new HashMap<>();
        documents.forEach((root, findings) -> index(root, findings, origins));
        for (Problem problem : ofMerged.problems()) {
            Node copy = Objects.requireNonNull(problem.place().node(), "a merged tree has only nodes to point at");
            Origin origin = Objects.requireNonNull(origins.get(Range.of(copy)), "each part stands at an original");
            origin.findings.add(new Problem(
                    problem.rule(), problem.severity(), origin.node.place(), problem.message(), problem.hint()));
        }
    }

    private static void index(Node node, Findings findings, Map<Range, Origin> origins) {
        origins.putIfAbsent(Range.of(node), new Origin(node, findings));
        origins.putIfAbsent(Range.of(node.key()), new Origin(node.key(), findings));
        node.children().forEach(child -> index(child, findings, origins));
    }

    private record Range(Source source, int start, int end) {
        static Range of(Node node) {
            return new Range(node.source(), node.start(), node.end());
        }
    }

    private record Origin(Node node, Findings findings) {}
}
