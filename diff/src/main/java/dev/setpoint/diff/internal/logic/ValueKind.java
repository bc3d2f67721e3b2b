package dev.setpoint.diff.internal.logic;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The kinds of JSON value, in the order in which an example should prefer them. */
public enum ValueKind {
    STRING,
    INTEGER,
    BOOLEAN,
    FRACTION,
    OBJECT,
    ARRAY,
    NULL;

    public static ValueKind of(JsonNode value) {
        return switch (value.getNodeType()) {
            case STRING -> STRING;
            case NUMBER -> value.decimalValue().stripTrailingZeros().scale() <= 0 ? INTEGER : FRACTION;
            case BOOLEAN -> BOOLEAN;
            case OBJECT -> OBJECT;
            case ARRAY -> ARRAY;
            default -> NULL;
        };
    }

    /** Returns the kinds that the value of a {@code type} keyword names. */
    public static Set<ValueKind> named(JsonNode type) {
        Set<ValueKind> kinds = EnumSet.noneOf(ValueKind.class);
        (type.isArray() ? type.valueStream() : Stream.of(type))
                .map(JsonNode::asString)
                .forEach(name -> kinds.addAll(
                        name.equals("number") ? numbers() : Set.of(valueOf(name.toUpperCase(Locale.ROOT)))));
        return kinds;
    }

    static Set<ValueKind> numbers() {
        return EnumSet.of(INTEGER, FRACTION);
    }
}
