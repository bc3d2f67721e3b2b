package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.EnumDef.Constant;
import dev.setpoint.generator.internal.model.JavaOptions;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.schema.spi.tree.Node;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The Java types of strings and numbers. */
final class ScalarTypes {
    /** More constants than this overflow the 64 KB that the JVM allows an enum's initializer. */
    private static final int LARGEST_ENUM = 2000;

    private final boolean firstEdition;
    private final KeywordReader keywords;

    ScalarTypes(JavaOptions options, KeywordReader keywords) {
        firstEdition = options.isFirstEdition();
        this.keywords = keywords;
    }

    JavaType text(JsonNode node) {
        String format = node.path("x-linkml-type").asString(node.path("format").asString(""));
        return switch (format) {
            case "date" -> Scalar.DATE;
            case "datetime", "date-time" -> Scalar.DATE_TIME;
            case "time" -> Scalar.TIME;
            default ->
                firstEdition
                        ? Scalar.STRING
                        : laterText(node.path("contentEncoding").asString(format));
        };
    }

    JavaType number(ValueShape shape) {
        JsonNode node = shape.node();
        if (shape.kind() == ValueShape.Kind.INTEGER) {
            boolean small = !firstEdition
                    && node.path("format").asString("").equals("int32")
                    && !exceeds(node, Integer.MAX_VALUE);
            return small ? Scalar.INT : exceeds(node, Long.MAX_VALUE) ? Scalar.BIG_INTEGER : Scalar.LONG;
        }
        return switch (node.path("x-linkml-type").asString("")) {
            case "float", "double" -> Scalar.DOUBLE;
            default -> Scalar.DECIMAL;
        };
    }

    /** Returns the constants of a schema's {@code enum} that are strings, or longs; none if they cannot be an enum. */
    List<Constant> constants(JsonNode node, Scalar type) {
        List<JsonNode> values = List.copyOf(node.path("enum").values());
        Map<String, Integer> positions = new LinkedHashMap<>();
        for (int i = 0; i < values.size(); i++) {
            JsonNode value = values.get(i);
            if (type == Scalar.STRING ? value.isString() : value.isNumber()) {
                if (type == Scalar.LONG
                        && (firstEdition || !value.canConvertToExactIntegral() || !value.canConvertToLong())) {
                    return List.of();
                }
                positions.putIfAbsent(value.isString() ? value.asString() : String.valueOf(value.longValue()), i);
            }
        }
        // The enum's own field is called `value`.
        Set<String> taken = new HashSet<>(Set.of("value"));
        List<Constant> constants = new ArrayList<>();
        if (positions.size() <= LARGEST_ENUM) {
            positions.forEach((text, position) -> constants.add(constant(node, text, position, type, taken)));
        }
        return constants;
    }

    private Constant constant(JsonNode node, String text, int position, Scalar type, Set<String> taken) {
        JsonNode facts = node.path("x-linkml-enum").path("values").path(text);
        Optional<Node> asked = keywords.constant(node, position);
        String name = asked.map(it -> it.isMapping() ? it.get("name") : it)
                .filter(Node::hasValue)
                .flatMap(keywords::identifier)
                .or(() -> keywords.memberName(facts))
                .orElseGet(() ->
                        type == Scalar.LONG && !text.startsWith("-") ? "VALUE_" + text : JavaNames.constant(text));
        String description = asked.flatMap(
                        it -> it.get("description").scalarText().or(it.get("title")::scalarText))
                .orElse(facts.path("description").asString(""));
        JsonNode deprecated = facts.path("deprecated");
        return new Constant(
                JavaNames.firstFree(name, "_", taken::add),
                text,
                description,
                deprecated.isString() || deprecated.asBoolean(false));
    }

    private static JavaType laterText(String format) {
        return switch (format) {
            case "uuid" -> Scalar.UUID;
            case "uri", "uri-reference" -> Scalar.URI;
            case "duration" -> Scalar.DURATION;
            case "byte", "base64" -> Scalar.BYTES;
            default -> Scalar.STRING;
        };
    }

    private static boolean exceeds(JsonNode node, long highest) {
        Stream<JsonNode> bounds = Stream.of("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "const")
                .flatMap(keyword -> node.findValues(keyword).stream());
        return Stream.concat(bounds, node.path("enum").valueStream())
                .filter(JsonNode::isNumber)
                .map(JsonNode::decimalValue)
                .anyMatch(bound -> bound.compareTo(BigDecimal.valueOf(-highest - 1)) < 0
                        || bound.compareTo(BigDecimal.valueOf(highest)) > 0);
    }
}
