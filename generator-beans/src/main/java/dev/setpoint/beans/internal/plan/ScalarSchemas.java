package dev.setpoint.beans.internal.plan;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.setpoint.beans.internal.plan.ValueSchemas.JsonType;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Describes strings, numbers and booleans so that jsonschema2pojo picks a type which holds all their values. */
final class ScalarSchemas {
    private static final List<String> BOUNDS = List.of("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum");

    private ScalarSchemas() {}

    static ObjectNode describe(List<JsonNode> parts, JsonType type) {
        ObjectNode schema = StockKeywords.newSchema().put("type", type.keyword());
        StockKeywords.copy(parts, List.of("format"), schema);
        if (type == JsonType.STRING) {
            StockKeywords.copy(parts, List.of("minLength", "maxLength", "const"), schema);
            parts.stream()
                    .filter(part -> part.has("pattern"))
                    .forEach(part -> schema.withArrayProperty(Bean.PATTERNS)
                            .add(part.get("pattern").asString()));
        } else if (type != JsonType.BOOLEAN) {
            StockKeywords.copy(parts, BOUNDS, schema);
            schema.put(Bean.BITS, bitsOf(parts));
        }
        return schema;
    }

    /** Whether jsonschema2pojo can write a default as a constant of the type, without failing or rounding. */
    static boolean takesDefault(ObjectNode schema, com.fasterxml.jackson.databind.JsonNode value, Set<String> choices) {
        boolean isChoice = choices.isEmpty() || choices.contains(value.asText());
        return switch (schema.path("type").asText()) {
            case "string" -> value.isTextual() && isChoice;
            case "integer" -> value.isIntegralNumber() && isChoice;
            case "number" -> value.isNumber() && Double.isFinite(value.doubleValue());
            case "boolean" -> value.isBoolean();
            default -> false;
        };
    }

    /** LinkML's integers have no bounds of their own, so they start from a {@code long}. */
    private static int bitsOf(List<JsonNode> parts) {
        boolean isLong = parts.stream()
                .anyMatch(part -> part.has("x-linkml-type")
                        || part.path("format").asString("").matches("u?int64|uint32|uint|utc-millisec"));
        int needed = parts.stream()
                .flatMap(part -> Stream.concat(
                        Stream.concat(BOUNDS.stream(), Stream.of("default", "const"))
                                .map(part::path),
                        part.path("enum").valueStream()))
                .filter(JsonNode::isNumber)
                .map(JsonNode::decimalValue)
                .map(BigDecimal::toBigInteger)
                .mapToInt(number -> number.bitLength() + 1)
                .max()
                .orElse(0);
        return needed > Long.SIZE ? Integer.MAX_VALUE : isLong || needed > Integer.SIZE ? Long.SIZE : Integer.SIZE;
    }
}
