package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.internal.eval.Failure;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** The parts that messages about a schema's keywords are made of. */
final class Phrases {
    private Phrases() {}

    /** Names the place of a value, to start a sentence. */
    static String subject(Node node) {
        if (node.isKey()) {
            return "this key";
        }
        Node parent = node.parent();
        if (parent.isList()) {
            return parent.name().isEmpty() ? "this item" : "this item of " + Words.quote(parent.name());
        }
        return parent.exists() ? Words.quote(node.name()) : "the document";
    }

    /** Names the class or definition that an object failed, or else the object. */
    static String owner(Failure failure, SchemaModel model) {
        // A root that has no title is named only after its file.
        boolean isRoot = !failure.node().parent().exists();
        return failure.schemas().stream()
                .filter(schema -> !isRoot || schema.has("title") || schema.has("x-linkml-class"))
                .flatMap(schema -> model.nameOf(model.classOf(schema)).stream())
                .findFirst()
                .map(Words::printable)
                .orElseGet(() -> subject(failure.node()));
    }

    /** Returns the words for a {@code type}. That null would also do helps nobody, so it is left out. */
    static String types(JsonNode type) {
        List<String> names = texts(type);
        List<String> words = new ArrayList<>();
        for (String name : names) {
            switch (name) {
                case "string" -> words.add("text");
                case "integer" -> words.addAll(names.contains("number") ? List.of() : List.of("a whole number"));
                case "number" -> words.add("a number");
                case "boolean" -> words.addAll(List.of("`true`", "`false`"));
                case "object" -> words.add("a mapping");
                case "array" -> words.add("a list");
                default -> {}
            }
        }
        return words.isEmpty() ? "null" : or(words);
    }

    /** Returns {@code when `a` is `b`}, with a space in front, if a condition on this object led to the failure. */
    static String condition(Failure failure, Violations found) {
        List<JsonNode> schemas = failure.schemas();
        for (int i = 1; i < schemas.size() && !schemas.get(i).has("$ref"); i++) {
            JsonNode outer = schemas.get(i);
            if (Advice.isSame(outer.path("then"), schemas.get(i - 1))
                    || Advice.isSame(outer.path("else"), schemas.get(i - 1))) {
                Set<String> names =
                        new LinkedHashSet<>(outer.path("if").path("properties").propertyNames());
                names.addAll(texts(outer.path("if").path("required")));
                return when(failure.node(), names, found);
            }
        }
        return "";
    }

    static String when(Node object, Collection<String> fields, Violations found) {
        String facts = fields.stream()
                .map(name -> Words.quote(name) + " is " + state(object.get(name), found))
                .collect(Collectors.joining(" and "));
        return facts.isEmpty() ? "" : " when " + facts;
    }

    /** Joins phrases that are already quoted as they should be. */
    static String or(List<String> phrases) {
        int last = phrases.size() - 1;
        return last < 1
                ? String.join("", phrases)
                : String.join(", ", phrases.subList(0, last)) + " or " + phrases.get(last);
    }

    /** Returns a list's values, or a single value, as text. It is a view, since a message shows only the first few. */
    static List<String> texts(JsonNode values) {
        if (values.isMissingNode()) {
            return List.of();
        }
        if (!values.isArray()) {
            return List.of(text(values));
        }
        return new AbstractList<>() {
            @Override
            public String get(int index) {
                return text(values.path(index));
            }

            @Override
            public int size() {
                return values.size();
            }
        };
    }

    /** Returns the values that a failed {@code enum} or {@code const} allows. */
    static List<String> allowedBy(Failure failure) {
        return failure.is("enum") ? texts(failure.expected()) : List.of(text(failure.expected()));
    }

    static String text(JsonNode value) {
        return value.isString() ? value.stringValue() : JsonWriter.compact(value);
    }

    private static String state(Node value, Violations found) {
        return value.isScalar() ? found.quote(value) : value.hasValue() ? "given" : "left out";
    }
}
