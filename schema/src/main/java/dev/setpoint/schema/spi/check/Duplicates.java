package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.Span;
import dev.setpoint.schema.internal.eval.Failure;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Finds values that must differ and do not. Each repeat is reported where it stands, with the line of the first. */
final class Duplicates {
    private static final RuleId CONTRADICTION = RuleId.of("value.contradiction");

    private final Violations found;
    private final Map<List<Object>, Node> identifiers = new HashMap<>();

    Duplicates(Violations found) {
        this.found = found;
    }

    void items(Failure failure) {
        Map<String, Node> seen = new HashMap<>();
        for (Node item : failure.node().items()) {
            Node first = seen.putIfAbsent(content(item), item);
            if (first != null) {
                String message = (item.isScalar() ? found.quote(item) : "this item") + " is already in the list, "
                        + where(first, item);
                report(
                        item,
                        Advice.problem(failure, CommonRules.VALUE_DUPLICATE, item, message, "remove one of the two"));
            }
        }
    }

    /** One object may be written out in several places, but not twice in one list, and should say the same each time. */
    void identifier(Node value) {
        if (!value.isScalar()) {
            return;
        }
        Node list = value.parent().parent();
        Node inList = list.isList() ? identifiers.putIfAbsent(List.of(content(value), list), value) : null;
        Node first = identifiers.putIfAbsent(List.of(content(value), value.name()), value);
        String subject = "the " + Words.quote(value.name()) + " ";
        if (inList != null && !inList.equals(value)) {
            String message = subject + found.quote(value) + " is already used " + where(inList, value);
            String hint = "give each object in the list its own " + Words.quote(value.name());
            report(value, Problem.error(CommonRules.VALUE_DUPLICATE, value, message, hint));
        } else if (first != null) {
            contradiction(first, value).ifPresent(field -> {
                Node earlier = first.parent().get(field.name());
                String message = Words.quote(field.name()) + " is " + found.quote(field) + ", but the object with "
                        + subject + found.quote(value) + " has " + found.quote(earlier) + " " + where(earlier, field);
                String hint = "make the two agree, or give each object its own " + Words.quote(value.name());
                report(field, Problem.warning(CONTRADICTION, field, message, hint));
            });
        }
    }

    private static Optional<Node> contradiction(Node first, Node repeat) {
        return repeat.parent().members().stream()
                .filter(field -> field.isScalar()
                        && first.parent().get(field.name()).isScalar()
                        && !content(field).equals(content(first.parent().get(field.name()))))
                .findFirst();
    }

    /**
     * Checks one unique key of a list or dict.
     *
     * @param dict the collection's {@code x-linkml-dict}, which says what an entry's key and simple form stand for
     */
    void uniqueKey(Node collection, JsonNode unique, JsonNode dict) {
        if (collection.children().size() < 2) {
            return;
        }
        List<String> keys = Phrases.texts(unique.path("keys"));
        boolean nullsDiffer = unique.path("nullsDiffer").booleanValue(false);
        Map<String, Node> seen = new HashMap<>();
        for (Node object : collection.children()) {
            List<Node> values = new ArrayList<>(keys.size());
            // One text, since lists of one hash code would be searched one by one.
            StringBuilder contents = new StringBuilder();
            boolean comparable = object.isMapping() || collection.isMapping();
            for (String key : keys) {
                Node value = valueOf(object, key, dict);
                values.add(value);
                JsonNode fallback = unique.path("defaults").path(key);
                String content = value.hasValue() || fallback.isMissingNode() ? content(value) : content(fallback);
                contents.append(content.length()).append(':').append(content);
                comparable &= value.hasValue() || (!nullsDiffer && found.isSound(object));
            }
            if (!comparable || values.isEmpty()) {
                continue;
            }
            Node at = values.size() == 1 && values.get(0).isScalar() ? values.get(0) : object;
            Node first = seen.putIfAbsent(contents.toString(), at);
            if (first != null) {
                String shown = values.stream().map(found::quote).collect(Collectors.joining(" and "));
                String message =
                        "the " + Words.allOf(keys) + " " + (keys.size() == 1 ? shown + " is" : "(" + shown + ") are")
                                + " already used " + where(first, at);
                String hint = "give each entry its own " + Words.anyOf(keys);
                Problem problem =
                        Advice.read(unique.path("finding")).error(CommonRules.VALUE_DUPLICATE, at, message, hint);
                boolean isWarning = unique.path("warning").booleanValue(false);
                report(at, isWarning ? problem.withSeverity(Severity.WARNING) : problem);
            }
        }
    }

    private static Node valueOf(Node object, String field, JsonNode dict) {
        if (field.equals(dict.path("key").stringValue(""))) {
            return object.key();
        }
        return !object.isMapping() && field.equals(dict.path("valueSlot").stringValue("")) ? object : object.get(field);
    }

    private static String content(Node node) {
        return node.hasValue() ? content(Trees.toJson(node)) : "null";
    }

    private static String content(JsonNode value) {
        return value.isString() ? '"' + value.stringValue() : JsonWriter.canonical(value);
    }

    private static String where(Node first, Node repeat) {
        Span span = first.place().span();
        return "on line " + span.line() + (span.line() == repeat.place().line() ? ", column " + span.column() : "");
    }

    private void report(Node at, Problem problem) {
        found.add(Violation.of(Violation.Kind.DUPLICATE, at, problem));
    }
}
