package dev.setpoint.validator.internal.component;

import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Moves each refusal of a merged workload to the document that caused it. One that the base has on its own stays in the
 * base, and any other goes to the nearest part of the Component.
 */
final class Blame {
    private final Predicate<Node> isFromComponent;
    private final List<Problem> ofBase;
    private final Map<Node, Map<String, Node>> valuesByPart = new HashMap<>();

    Blame(Predicate<Node> isFromComponent, List<Problem> ofBase) {
        this.isFromComponent = isFromComponent;
        this.ofBase = ofBase;
    }

    List<Problem> assign(List<Problem> ofMerged) {
        Set<Node> refused =
                ofMerged.stream().map(problem -> nodeOf(problem).origin()).collect(Collectors.toSet());
        Set<Node> refusedInBase = new HashSet<>();
        Map<String, Problem> moved = new HashMap<>();
        for (Problem problem : ofBase) {
            refusedInBase.add(nodeOf(problem).origin());
            if (!refused.contains(nodeOf(problem).origin())) {
                moved.putIfAbsent(problem.message(), problem);
            }
        }
        List<Problem> assigned = new ArrayList<>();
        for (Problem problem : ofMerged) {
            Node node = nodeOf(problem);
            if (isFromComponent.test(node)) {
                // A merged mapping stands in the Component, even where it was the base that left a field out.
                assigned.add(node.isScalar() ? problem : moved.getOrDefault(problem.message(), problem));
            } else {
                assigned.add(refusedInBase.contains(node.origin()) ? problem : problem.at(causeOf(node)));
            }
        }
        return assigned;
    }

    /** Returns the Component's value that repeats this one, or else its nearest change. */
    private Node causeOf(Node node) {
        Node part = node;
        while (part.exists() && !isFromComponent.test(part)) {
            part = part.parent();
        }
        if (!part.exists()) {
            return node;
        }
        Map<String, Node> values = valuesByPart.computeIfAbsent(part, found -> index(found, new LinkedHashMap<>()));
        Node twin = values.get(keyOf(node));
        return twin != null
                ? twin
                : values.size() == 1 ? values.values().iterator().next() : part;
    }

    private Map<String, Node> index(Node node, Map<String, Node> values) {
        if (node.isScalar() && isFromComponent.test(node)) {
            values.putIfAbsent(keyOf(node), node);
        }
        node.children().forEach(child -> index(child, values));
        return values;
    }

    private static String keyOf(Node value) {
        return value.name() + ": " + value.text();
    }

    private static Node nodeOf(Problem problem) {
        return Objects.requireNonNull(problem.place().node());
    }
}
