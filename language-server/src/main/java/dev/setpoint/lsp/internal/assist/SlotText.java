package dev.setpoint.lsp.internal.assist;

import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Puts the type, the description and the constraints of a slot into words. It takes each schema that declares the slot. */
record SlotText(SchemaModel model, List<JsonNode> schemas) {
    private static final int MOST_VALUES = 30;
    private static final List<Map.Entry<String, String>> LABELS = List.of(
            Map.entry("default", "Default"),
            Map.entry("minimum", "Minimum"),
            Map.entry("maximum", "Maximum"),
            Map.entry("exclusiveMinimum", "More than"),
            Map.entry("exclusiveMaximum", "Less than"),
            Map.entry("multipleOf", "A multiple of"),
            Map.entry("format", "Format"),
            Map.entry("minLength", "Least length"),
            Map.entry("maxLength", "Greatest length"),
            Map.entry("minItems", "Fewest items"),
            Map.entry("maxItems", "Most items"),
            Map.entry("uniqueItems", "Distinct items"),
            Map.entry("minProperties", "Fewest entries"),
            Map.entry("maxProperties", "Most entries"));

    /** Returns text as a Markdown code span, whatever it holds. */
    static String code(String text) {
        String fence = "`";
        while (text.contains(fence)) {
            fence += "`";
        }
        String pad = fence.length() > 1 ? " " : "";
        return fence + pad + text.replace('\n', ' ') + pad + fence;
    }

    String type() {
        return schemas.stream()
                .map(schema -> typeOf(schema, true))
                .filter(type -> !type.isEmpty())
                .findFirst()
                .orElse("");
    }

    boolean isDeprecated() {
        return schemas.stream().anyMatch(schema -> schema.path("deprecated").asBoolean(false));
    }

    String markdown() {
        List<JsonNode> own = schemas.stream().flatMap(this::partsOf).toList();
        List<JsonNode> ofItems = own.stream()
                .flatMap(part -> partsOf(part.path("items")))
                .filter(part -> !part.has("properties"))
                .toList();
        String description = own.stream()
                .map(part -> part.path("description").asString(""))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        String constraints = Stream.concat(own.stream(), ofItems.stream())
                .flatMap(this::constraintsOf)
                .distinct()
                .map(line -> "- " + line)
                .collect(Collectors.joining("\n"));
        return Stream.of(isDeprecated() ? "**Deprecated.**" : "", description.strip(), constraints)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    private Stream<JsonNode> partsOf(JsonNode schema) {
        JsonNode unwrapped = model.unwrap(schema);
        return Stream.of(
                        Stream.of(schema),
                        SchemaModel.branches(schema).stream().limit(unwrapped.equals(schema) ? 0 : 1),
                        model.parts(schema).stream(),
                        model.parts(unwrapped).stream())
                .flatMap(parts -> parts);
    }

    private Stream<String> constraintsOf(JsonNode schema) {
        List<String> lines = new ArrayList<>();
        List<JsonNode> values =
                Fit.listedBy(schema).stream().filter(value -> !value.isNull()).toList();
        if (!values.isEmpty()) {
            lines.add((values.size() == 1 ? "Value: " : "One of: ")
                    + values.stream().limit(MOST_VALUES).map(SlotText::code).collect(Collectors.joining(", "))
                    + (values.size() > MOST_VALUES ? ", …" : ""));
        }
        schema.path("x-linkml-finding")
                .path("expected")
                .stringValueOpt()
                .ifPresent(words -> lines.add("Expected: " + words));
        schema.path("pattern")
                .stringValueOpt()
                .ifPresent(pattern -> lines.add("Pattern: " + code(model.asWritten(pattern))));
        LABELS.stream()
                .filter(label -> schema.has(label.getKey()))
                .forEach(label -> lines.add(label.getValue() + ": " + code(schema.path(label.getKey()))));
        return lines.stream();
    }

    private static String code(JsonNode value) {
        return code(value.isString() ? value.asString("") : JsonWriter.compact(value));
    }

    private String typeOf(JsonNode slot, boolean withElements) {
        JsonNode schema = model.classOf(model.unwrap(slot));
        if (withElements && (schema.has("items") || schema.has("x-linkml-dict"))) {
            String element = schema.has("items")
                    ? typeOf(schema.path("items"), false)
                    : typeOf(schema.path("additionalProperties"), false);
            return (schema.has("items") ? "list" : "mapping") + (element.isEmpty() ? "" : " of " + element);
        }
        return SchemaModel.facts(schema)
                .path("name")
                .stringValueOpt()
                .or(() -> schema.path("x-linkml-reference").stringValueOpt().map(range -> "reference to " + range))
                .or(() -> schema.path("x-linkml-type").stringValueOpt())
                .orElseGet(() -> Fit.typesOf(schema.path("type")).stream()
                        .filter(type -> !type.equals("null"))
                        .collect(Collectors.joining(" or ")));
    }
}
