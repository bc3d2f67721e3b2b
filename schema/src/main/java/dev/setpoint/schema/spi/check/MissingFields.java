package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.internal.eval.Failure;
import dev.setpoint.schema.spi.model.Layout;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Words the absence of a required field, unless a stray field already accounts for it. */
final class MissingFields {

    private final Layout layout;
    private final Violations found;
    private final IdentityHashMap<JsonNode, Map<String, List<String>>> dependents = new IdentityHashMap<>();

    MissingFields(Layout layout, Violations found) {
        this.layout = layout;
        this.found = found;
    }

    /** Returns the fields of which any one would mend the failure. */
    static List<String> names(Failure failure) {
        return failure.is(Failure.REQUIRED_ANY) ? Phrases.texts(failure.expected()) : List.of(failure.field());
    }

    void explain(Failure failure) {
        Node object = failure.node();
        List<String> names = names(failure);
        if (names.stream().anyMatch(name -> found.isExplained(object, name))) {
            return;
        }
        if (!failure.isWarning() && names.size() == 1) {
            found.explainGap(object, failure.field());
        }
        String reason = failure.is("dependentRequired") ? dependency(failure) : Phrases.condition(failure, found);
        String message = Phrases.subject(object) + " lacks "
                + (reason.isEmpty()
                        ? "the required field " + Words.anyOf(names)
                        : Words.anyOf(names) + ", which is required" + reason);
        String hint = names.size() > 1 ? "add one of them" : "add " + Words.quote(failure.field()) + takes(failure);
        report(
                object,
                names,
                Advice.problem(failure, CommonRules.FIELD_MISSING, object, message, hint)
                        .fixedBy(names.stream()
                                .map(name -> Repairs.missing(object, name, formsOf(name, failure)))
                                .toList()));
    }

    private List<SchemaModel.Form> formsOf(String field, Failure failure) {
        return failure.schemas().stream()
                .map(schema -> schema.path("properties").path(field))
                .filter(JsonNode::isObject)
                .flatMap(slot -> layout.model().forms(slot).stream())
                .toList();
    }

    /** Returns whether a null that failed is dealt with as a missing field. */
    boolean explainNull(Failure failure) {
        Node value = failure.node();
        Node object = value.parent();
        if (!object.isMapping()) {
            return false;
        }
        if (found.isExplained(object, value.name())) {
            return true;
        }
        if (!layout.requires(object, value.name())) {
            return false;
        }

        String message = "the required field " + Words.quote(value.name()) + " has no value";
        String hint = Expectations.ofSlot(failure.slot(), layout.model())
                .map(words -> "set it to " + words)
                .orElse("give it a value");
        report(object, List.of(value.name()), Advice.problem(failure, CommonRules.FIELD_MISSING, value, message, hint));
        return true;
    }

    private String dependency(Failure failure) {
        List<String> causes = dependents
                .computeIfAbsent(failure.expected(), MissingFields::byDependent)
                .getOrDefault(failure.field(), List.of())
                .stream()
                .filter(failure.node()::has)
                .toList();
        return " beside " + Words.allOf(causes);
    }

    private static Map<String, List<String>> byDependent(JsonNode dependencies) {
        Map<String, List<String>> causes = new HashMap<>();
        dependencies.forEachEntry((cause, fields) -> Phrases.texts(fields)
                .forEach(field ->
                        causes.computeIfAbsent(field, same -> new ArrayList<>()).add(cause)));
        return causes;
    }

    private String takes(Failure failure) {
        return failure.schemas().stream()
                .map(schema -> schema.path("properties").path(failure.field()))
                .flatMap(slot -> Expectations.ofSlot(slot, layout.model()).stream())
                .findFirst()
                .map(words -> ", which takes " + words)
                .orElse("");
    }

    private void report(Node object, List<String> names, Problem problem) {
        found.add(Violation.of(Violation.Kind.MISSING_FIELD, object, problem).about(names));
    }
}
