package dev.setpoint.generator.internal.docs;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Property;
import dev.setpoint.generator.spi.text.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Puts the constraints of a class and its slots into words. */
final class Constraints {
    /** Stops at a recursive type, and at nesting that no one would read. */
    private static final int DEEPEST = 8;

    private final ClassDef owner;

    Constraints(ClassDef owner) {
        this.owner = owner;
    }

    List<String> of(Property slot) {
        List<String> words = new ArrayList<>();
        if (slot.isExtras()) {
            slot.allowed().forEach(pattern -> words.add("the key matches " + Markdown.code(pattern)));
            return words;
        }
        if (plays("identifier", slot)) {
            words.add("identifies the object");
        } else if (plays("key", slot)) {
            words.add("unique in its collection");
        }
        if (plays("designator", slot)) {
            List<String> values = owner.candidates().stream()
                    .flatMap(candidate -> candidate.designatorValues().stream())
                    .map(Markdown::code)
                    .toList();
            words.add("names the class: " + String.join(", ", values));
        } else {
            words.addAll(describe(slot.schema(), 0));
        }
        if (slot.isSensitive()) {
            words.add("sensitive");
        } else {
            slot.defaultValue().ifPresent(value -> words.add("default " + value(value)));
        }
        return words;
    }

    /** Returns what ties the fields of the class to each other. */
    List<String> ofClass() {
        JsonNode schema = owner.schema();
        List<String> rules = new ArrayList<>();
        schema.propertyStream()
                .filter(keyword -> !List.of("properties", "required", "allOf").contains(keyword.getKey()))
                .forEach(keyword -> describe(keyword.getKey(), schema, 0).forEach(rules::add));
        for (JsonNode rule : schema.path("allOf")) {
            String description = Markdown.text(rule.path("description").asString(""));
            if (!description.isEmpty()) {
                rules.add(description);
            } else if (!rule.has("$ref") && (owner.linkml().isObject() || !rule.has("properties"))) {
                joined("", rule, 0).ifPresent(rules::add);
            }
        }
        return rules;
    }

    private boolean plays(String role, Property slot) {
        return owner.linkml().path(role).asString("").equals(slot.key());
    }

    private List<String> describe(JsonNode schema, int depth) {
        if (depth > DEEPEST) {
            return List.of();
        }
        return schema.propertyNames().stream()
                .flatMap(keyword -> describe(keyword, schema, depth + 1))
                .distinct()
                .toList();
    }

    private Stream<String> describe(String keyword, JsonNode schema, int depth) {
        JsonNode value = schema.path(keyword);
        return switch (keyword) {
            case "$ref" -> referred(schema, depth);
            case "allOf" -> value.valueStream().flatMap(part -> describe(part, depth).stream());
            case "anyOf", "oneOf" -> choice(keyword.equals("oneOf") ? "exactly one of " : "either ", value, depth);
            case "not" -> isNull(value) ? Stream.empty() : joined("not ", value, depth).stream();
            case "if" -> condition(schema, depth).stream();
            case "items" -> joined("each ", value, depth).stream();
            case "contains" -> joined("one item ", value, depth).stream();
            case "propertyNames" -> joined("each key ", value, depth).stream();
            case "x-linkml-warning" -> joined("a warning unless ", value, depth).stream();
            case "required" -> Stream.of(values(value) + " present");
            case "properties" ->
                value.propertyStream()
                        .flatMap(it -> joined(Markdown.code(it.getKey()) + " ", it.getValue(), depth).stream());
            case "x-linkml-unique" -> value.valueStream().map(it -> "no two with the same " + values(it.path("keys")));
            default -> Stream.of(simple(keyword, value, schema)).filter(words -> !words.isEmpty());
        };
    }

    private String simple(String keyword, JsonNode value, JsonNode schema) {
        String expected = schema.path("x-linkml-finding").path("expected").asString("");
        return switch (keyword) {
            case "const" -> value.isNull() ? "is absent" : "is " + value(value);
            case "enum" -> "is " + (value.size() > 1 ? "one of " : "") + values(value);
            case "pattern" ->
                expected.isEmpty()
                        ? "matches "
                                + Markdown.code(
                                        owner.declaration().root().model().asWritten(value.asString()))
                        : "is " + Markdown.text(expected);
            case "format" -> "has the format " + value(value);
            case "minimum" -> "at least " + value;
            case "maximum" -> "at most " + value;
            case "exclusiveMinimum" -> "more than " + value;
            case "exclusiveMaximum" -> "less than " + value;
            case "multipleOf" -> "a multiple of " + value;
            case "minLength" -> "at least " + count(value, "character", "characters");
            case "maxLength" -> "at most " + count(value, "character", "characters");
            case "minItems" -> "at least " + count(value, "item", "items");
            case "maxItems" -> "at most " + count(value, "item", "items");
            case "minProperties" -> "at least " + count(value, "entry", "entries");
            case "maxProperties" -> "at most " + count(value, "entry", "entries");
            case "uniqueItems" -> value.asBoolean(false) ? "no two items equal" : "";
            case "x-linkml-reference" -> "refers to " + value(value);
            default -> "";
        };
    }

    /** A class or an enum has a page of its own; any other definition is described where it is used. */
    private Stream<String> referred(JsonNode schema, int depth) {
        JsonNode target = owner.declaration().root().model().target(schema);
        boolean hasPage = Stream.of("properties", "enum", "x-linkml-class", "x-linkml-range")
                .anyMatch(target::has);
        return hasPage ? Stream.empty() : describe(target, depth + DEEPEST / 4).stream();
    }

    private Stream<String> choice(String lead, JsonNode branches, int depth) {
        List<JsonNode> real =
                branches.valueStream().filter(branch -> !isNull(branch)).toList();
        if (real.size() == 1) {
            return describe(real.get(0), depth).stream();
        }
        if (real.stream().allMatch(branch -> describe(branch, depth).isEmpty())) {
            return Stream.empty();
        }
        return Stream.of(real.stream()
                .map(branch -> joined("", branch, depth)
                        .orElseGet(() -> "any " + branch.path("type").asString("other type")))
                .collect(Collectors.joining(") or (", lead + "(", ")")));
    }

    private Optional<String> condition(JsonNode schema, int depth) {
        return joined("if ", schema.path("if"), depth)
                .map(test -> test
                        + joined(", then ", schema.path("then"), depth).orElse("")
                        + joined(", otherwise ", schema.path("else"), depth).orElse(""));
    }

    private Optional<String> joined(String lead, JsonNode schema, int depth) {
        List<String> words = describe(schema, depth);
        return words.isEmpty() ? Optional.empty() : Optional.of(lead + String.join(" and ", words));
    }

    private static boolean isNull(JsonNode schema) {
        return schema.path("type").asString("").equals("null");
    }

    private static String count(JsonNode number, String one, String many) {
        return number + " " + (number.asInt(0) == 1 ? one : many);
    }

    private static String values(JsonNode values) {
        return values.valueStream()
                .filter(it -> !it.isNull())
                .map(Constraints::value)
                .collect(Collectors.joining(", "));
    }

    private static String value(JsonNode value) {
        return Markdown.code(value.isString() ? value.asString() : value.toString());
    }
}
