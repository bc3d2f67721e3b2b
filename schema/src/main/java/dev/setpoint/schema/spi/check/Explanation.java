package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.internal.eval.Evaluator;
import dev.setpoint.schema.internal.eval.Failure;
import dev.setpoint.schema.spi.model.Layout;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts failures in the order in which one accounts for another, and has each worded. */
final class Explanation {
    private final Layout layout;
    private final Violations found;
    private final UnknownFields unknownFields;
    private final MissingFields missingFields;
    private final WrongTypes wrongTypes;
    private final BadValues badValues;

    Explanation(Evaluator evaluator, Layout layout, Violations found) {
        this.layout = layout;
        this.found = found;
        unknownFields = new UnknownFields(layout, found);
        missingFields = new MissingFields(layout, found);
        wrongTypes = new WrongTypes(evaluator, found);
        badValues = new BadValues(evaluator, found);
    }

    void explain(List<Failure> failures) {
        Map<Node, List<Failure>> byNode = new LinkedHashMap<>();
        for (Failure failure : withoutEchoes(failures)) {
            byNode.computeIfAbsent(failure.node(), node -> new ArrayList<>()).add(failure);
        }
        // First, since a stray field accounts for a missing one, also in another object.
        byNode.forEach((node, own) -> {
            if (node.isMapping() && own.stream().noneMatch(failure -> failure.is("type"))) {
                unknownFields.explain(node, own);
            }
        });
        byNode.forEach(this::explainRest);
    }

    private void explainRest(Node node, List<Failure> failures) {
        // Of several failures of one scalar only the first is told: an error, and in the schema's words if it has any.
        failures.sort(Comparator.comparing(Failure::isWarning)
                .thenComparing(failure -> !failure.is("type"))
                .thenComparing(failure -> Advice.of(failure).isEmpty()));
        Failure first = failures.get(0);
        if (node.kind() == Node.Kind.NULL && missingFields.explainNull(first)) {
            return;
        }
        if (first.is("type")) {
            wrongTypes.explain(first);
            found.leaveUninspected(node);
            return;
        }
        Set<String> told = new HashSet<>();
        for (Failure failure : failures) {
            if (failure.isMissingField()) {
                missingFields.explain(failure);
            } else if (!failure.isUnknownField() && told.add(failure.keyword() + Advice.of(failure))) {
                badValues.explain(failure);
            }
        }
    }

    /** A subschema that fails has evaluated none of its fields, so one bad value makes all its neighbours unevaluated. */
    private List<Failure> withoutEchoes(List<Failure> failures) {
        if (failures.stream().noneMatch(failure -> failure.keyword().startsWith("unevaluated"))) {
            return failures;
        }
        Set<Node> faulty = new HashSet<>();
        for (Failure failure : failures) {
            Node node = isPossibleEcho(failure) ? failure.node().parent() : failure.node();
            while (node.exists() && faulty.add(node)) {
                node = node.parent();
            }
        }
        return failures.stream()
                .filter(failure -> !isPossibleEcho(failure) || !faulty.contains(failure.node()))
                .toList();
    }

    private boolean isPossibleEcho(Failure failure) {
        return failure.is("unevaluatedItems")
                || (failure.is("unevaluatedProperties")
                        && layout.model().fields(failure.schema()).contains(failure.field()));
    }
}
