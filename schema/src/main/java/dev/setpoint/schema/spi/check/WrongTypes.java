package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.internal.eval.Evaluator;
import dev.setpoint.schema.internal.eval.Failure;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Scalars;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Words a value of the wrong type, with the edit that would mend it. */
final class WrongTypes {

    private final Evaluator evaluator;
    private final Violations found;

    WrongTypes(Evaluator evaluator, Violations found) {
        this.evaluator = evaluator;
        this.found = found;
    }

    void explain(Failure failure) {
        Node node = failure.node();
        List<String> types = Phrases.texts(failure.expected());
        boolean couldBeText = node.isScalar() && types.contains("string");
        if (types.equals(List.of("null"))) {
            found.add(BadValues.forbidden(failure, node, "", found));
        } else if (!couldBeText) {
            boolean quoted = node.isString()
                    && wouldFitUnquoted(node.text(), types)
                    && Scalars.ambiguity(node.text()).isEmpty();
            report(
                    failure,
                    Phrases.types(failure.expected()),
                    hint(failure, types),
                    quoted ? List.of(Repair.literal(node, node.text())) : List.of());
        } else if (!evaluator.takes(failure.slot(), node, node.text())) {
            notEvenAsText(failure);
        } else if (AmbiguousScalars.isMisread(node)) {
            found.add(AmbiguousScalars.notText(failure, found));
        } else {
            report(
                    failure,
                    Phrases.types(failure.expected()),
                    AmbiguousScalars.quoteIt(node, found),
                    List.of(Repair.quote(node)));
        }
    }

    /** Quotes would only bring the next finding, so this one tells what text the slot takes. */
    private void notEvenAsText(Failure failure) {
        List<JsonNode> forms = evaluator.model().forms(failure.slot()).stream()
                .map(SchemaModel.Form::schema)
                .toList();
        String expected = Expectations.ofSlot(failure.slot(), evaluator.model())
                .orElseGet(() -> Phrases.types(failure.expected()));
        String hint = forms.stream()
                .flatMap(form -> Advice.in(form).hint().stream())
                .findFirst()
                .orElse("write it in that form, in quotes");
        report(failure, expected, hint, List.of());
    }

    private void report(Failure failure, String expected, String hint, List<Repair> repairs) {
        Node node = failure.node();
        String message = Phrases.subject(node) + " must be " + expected + ", but " + actual(node);
        found.add(Violation.of(
                        Violation.Kind.WRONG_TYPE,
                        node,
                        Advice.problem(failure, CommonRules.VALUE_TYPE, node, message, hint))
                .fixedBy(repairs));
    }

    private String actual(Node node) {
        String sort = switch (node.kind()) {
            case STRING -> "text";
            case NUMBER -> "number";
            case BOOLEAN -> "boolean";
            default -> "";
        };
        if (sort.isEmpty()) {
            return node.hasValue() ? "is " + found.quote(node) : "has no value";
        }
        return found.mayShow(node)
                ? "is the " + sort + " " + found.quote(node)
                : "is " + (node.isString() ? "" : "a ") + sort;
    }

    private String hint(Failure failure, List<String> types) {
        Node node = failure.node();
        if (!node.hasValue()) {
            return "give it a value, or remove it";
        } else if (node.isString() && wouldFitUnquoted(node.text(), types)) {
            return "remove the quotes";
        } else if (node.isMapping() && types.contains("string")) {
            return "if this is text that holds `: ` or braces, put it in quotes";
        } else if (types.contains("array") && !types.contains("object")) {
            return node.isMapping() ? "start each item with `- `" : "put it in brackets, as a list of one item";
        } else if (node.isList() && types.contains("object")) {
            return "write `key: value` lines, with no `- ` in front";
        } else if (node.isList()) {
            return "write a single value, with no brackets or `- `";
        } else if (types.contains("object")) {
            Set<String> fields = evaluator.model().fields(failure.slot());
            return fields.isEmpty()
                    ? "write `key: value` lines below it"
                    : "write its fields below it, such as " + Words.anyOf(fields);
        }
        return "write "
                + Expectations.ofSlot(failure.slot(), evaluator.model())
                        .orElseGet(() -> Phrases.types(failure.expected()));
    }

    private static boolean wouldFitUnquoted(String text, List<String> types) {
        return switch (Scalars.kindOf(text)) {
            case BOOLEAN -> types.contains("boolean");
            case NUMBER -> types.contains("number") || (types.contains("integer") && !text.contains("."));
            default -> false;
        };
    }
}
