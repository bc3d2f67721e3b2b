package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.internal.eval.Failure;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The parts that messages about a schema's keywords are made of. */
final class Phrases {
    /** A condition on more fields than this explains nothing. */
    private static final int MOST_FACTS = 5;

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
                .map(Printable::of)
                .orElseGet(() -> subject(failure.node()));
    }

    /** Returns the words for a {@code type}. That null would also do helps nobody, so it is left out. */
    static String types(JsonNode type) {
        List<String> names = texts(type);
        if (names.containsAll(List.of("string", "number", "boolean", "object", "array"))) {
            return "text or another value";
        }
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
                Set<String> facts = new LinkedHashSet<>();
                addFacts(outer.path("if"), failure.node(), "", facts, found);
                return facts.isEmpty() || facts.size() > MOST_FACTS ? "" : " when " + String.join(" and ", facts);
            }
        }
        return "";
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

    /** Says what the fields are that a test looks at, down to those inside other fields. */
    private static void addFacts(JsonNode test, Node object, String path, Set<String> facts, Violations found) {
        Set<String> names = new LinkedHashSet<>(test.path("properties").propertyNames());
        names.addAll(texts(test.path("required")));
        for (String name : names) {
            Node value = object.get(name);
            JsonNode demand = test.path("properties").path(name);
            int before = facts.size();
            if (value.isMapping()) {
                addFacts(demand, value, path + name + ".", facts, found);
            }
            List<String> sought = Stream.of("contains", "items")
                    .flatMap(keyword -> demand.findValues(keyword).stream())
                    .flatMap(member -> texts(member.path(member.has("enum") ? "enum" : "const")).stream())
                    .toList();
            Optional<Node> member = value.items().stream()
                    .filter(item -> sought.contains(item.text()))
                    .findFirst();
            if (facts.size() == before) {
                facts.add(Words.quote(path + name)
                        + member.map(item -> " holds " + found.quote(item))
                                .orElseGet(() -> " is " + state(value, found)));
            }
        }
        for (String operator : List.of("allOf", "anyOf", "oneOf")) {
            test.path(operator).forEach(operand -> addFacts(operand, object, path, facts, found));
        }
        if (test.has("not")) {
            addFacts(test.path("not"), object, path, facts, found);
        }
    }

    private static String state(Node value, Violations found) {
        return value.isScalar() ? found.quote(value) : value.hasValue() ? "given" : "left out";
    }
}
