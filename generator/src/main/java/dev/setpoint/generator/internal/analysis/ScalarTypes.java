package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.EnumDef.Constant;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The Java types of strings and numbers. */
final class ScalarTypes {
    /** More constants than this overflow the 64 KB that the JVM allows an enum's initializer. */
    private static final int LARGEST_ENUM = 2000;

    private static final BigDecimal LOWEST_LONG = BigDecimal.valueOf(Long.MIN_VALUE);
    private static final BigDecimal HIGHEST_LONG = BigDecimal.valueOf(Long.MAX_VALUE);

    private ScalarTypes() {}

    static JavaType text(JsonNode node) {
        return switch (node.path("x-linkml-type").asString(node.path("format").asString(""))) {
            case "date" -> Scalar.DATE;
            case "datetime", "date-time" -> Scalar.DATE_TIME;
            case "time" -> Scalar.TIME;
            default -> Scalar.STRING;
        };
    }

    static JavaType number(ValueShape shape) {
        JsonNode node = shape.node();
        if (shape.kind() == ValueShape.Kind.INTEGER) {
            return exceedsLong(node) ? Scalar.BIG_INTEGER : Scalar.LONG;
        }
        return switch (node.path("x-linkml-type").asString("")) {
            case "float", "double" -> Scalar.DOUBLE;
            default -> Scalar.DECIMAL;
        };
    }

    /** Returns the constants of a schema's {@code enum}; none if it has none, or more than Java can take. */
    static List<Constant> constants(JsonNode node) {
        List<String> texts = node.path("enum")
                .valueStream()
                .filter(JsonNode::isString)
                .map(JsonNode::asString)
                .distinct()
                .toList();
        if (texts.size() > LARGEST_ENUM) {
            return List.of();
        }
        Set<String> taken = new HashSet<>();
        List<Constant> constants = new ArrayList<>();
        for (String text : texts) {
            JsonNode facts = node.path("x-linkml-enum").path("values").path(text);
            JsonNode deprecated = facts.path("deprecated");
            constants.add(new Constant(
                    JavaNames.firstFree(JavaNames.constant(text), "_", taken::add),
                    text,
                    facts.path("description").asString(""),
                    deprecated.isString() || deprecated.asBoolean(false)));
        }
        return constants;
    }

    private static boolean exceedsLong(JsonNode node) {
        Stream<JsonNode> bounds = Stream.of("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "const")
                .flatMap(keyword -> node.findValues(keyword).stream());
        return Stream.concat(bounds, node.path("enum").valueStream())
                .filter(JsonNode::isNumber)
                .map(JsonNode::decimalValue)
                .anyMatch(bound -> bound.compareTo(LOWEST_LONG) < 0 || bound.compareTo(HIGHEST_LONG) > 0);
    }
}
