package dev.setpoint.schema.internal.check;

import dev.setpoint.schema.internal.check.eval.Failure;
import dev.setpoint.schema.internal.check.eval.Outline;
import dev.setpoint.schema.internal.report.Problem;
import dev.setpoint.schema.internal.report.RuleId;
import dev.setpoint.schema.internal.report.Words;
import dev.setpoint.schema.internal.tree.Node;
import dev.setpoint.schema.internal.tree.Scalars;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Words a value of the wrong type, with the edit that would mend it. */
final class WrongTypes {
    private static final RuleId TYPE = RuleId.of("value.type");

    private final Outline outline;
    private final Violations found;

    WrongTypes(Outline outline, Violations found) {
        this.outline = outline;
        this.found = found;
    }

    void explain(Failure failure) {
        Node node = failure.node();
        List<String> types = Phrases.texts(failure.expected());
        if (types.equals(List.of("null"))) {
            found.add(BadValues.forbidden(failure, node, "", found));
            return;
        }
        if (types.contains("string") && AmbiguousScalars.isMisread(node)) {
            found.add(AmbiguousScalars.notText(failure, found));
            return;
        }
        String expected = Phrases.types(failure.expected());
        String message = Phrases.subject(node) + " must be " + expected + ", but " + actual(node);
        Problem problem = Advice.problem(failure, TYPE, node, message, hint(failure, types));
        found.add(Violation.of(Violation.Kind.WRONG_TYPE, node, problem));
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
        } else if (node.isScalar() && types.contains("string")) {
            return AmbiguousScalars.quoteIt(node, found);
        } else if (node.isString() && wouldFitUnquoted(node.text(), types)) {
            return "remove the quotes";
        } else if (types.contains("array") && !node.isList() && !(node.isScalar() && types.contains("object"))) {
            return node.isMapping() ? "start each item with `- `" : "put it in brackets, as a list of one item";
        } else if (node.isList() && types.contains("object")) {
            return "write `key: value` lines, with no `- ` in front";
        } else if (node.isList()) {
            return "write a single value, with no brackets or `- `";
        } else if (node.isMapping() && types.contains("string")) {
            return "if this is text that holds `: ` or braces, put it in quotes";
        }
        JsonNode slot = failure.schemas().get(failure.schemas().size() - 1);
        if (types.contains("object")) {
            Set<String> fields = outline.fields(slot);
            return fields.isEmpty()
                    ? "write `key: value` lines below it"
                    : "write its fields below it, such as " + Words.anyOf(fields);
        }
        return "write " + Phrases.expectation(slot, outline).orElseGet(() -> Phrases.types(failure.expected()));
    }

    private static boolean wouldFitUnquoted(String text, List<String> types) {
        return switch (Scalars.kindOf(text)) {
            case BOOLEAN -> types.contains("boolean");
            case NUMBER -> types.contains("number") || (types.contains("integer") && !text.contains("."));
            default -> false;
        };
    }
}
