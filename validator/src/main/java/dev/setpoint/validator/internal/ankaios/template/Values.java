package dev.setpoint.validator.internal.ankaios.template;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.DoubleNode;
import tools.jackson.databind.node.LongNode;

/** How templates print, test and compare values. */
public final class Values {
    /** The order of UTF-8 bytes, which is that of code points; {@link String#compareTo} differs past U+FFFF. */
    public static final Comparator<String> BYTE_ORDER = Values::compareCodePoints;

    private static final Pattern JSON_NUMBER = Pattern.compile("-?(?:0|[1-9][0-9]*+)(\\.[0-9]++)?([eE][-+]?[0-9]++)?");
    private static final int LONGEST_LONG = 18;
    private static final int CHARACTERS_PER_STEP = 64;

    private Values() {}

    public static long utf8Length(String text) {
        long bytes = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            bytes += c < 0x80 ? 1 : c < 0x800 || Character.isSurrogate(c) ? 2 : 3;
        }
        return bytes;
    }

    static String print(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(Values::print).collect(Collectors.joining(", ", "[", "]"));
        }
        return value.isObject() ? "[object]" : value.isNull() || value.isMissingNode() ? "" : value.asString();
    }

    static boolean isTrue(JsonNode value) {
        return switch (value.getNodeType()) {
            case BOOLEAN -> value.booleanValue();
            case NUMBER -> value.doubleValue() != 0;
            case STRING -> !value.stringValue().isEmpty();
            default -> !value.isEmpty();
        };
    }

    /** Orders two values, if they have an order. Text beside a number is read as a number. */
    static OptionalInt compare(JsonNode a, JsonNode b) {
        if (a.isString() && b.isString()) {
            return OptionalInt.of(compareCodePoints(a.stringValue(), b.stringValue()));
        }
        if (a.isBoolean() && b.isBoolean()) {
            return OptionalInt.of(Boolean.compare(a.booleanValue(), b.booleanValue()));
        }
        Optional<BigDecimal> x = asNumber(a);
        Optional<BigDecimal> y = asNumber(b);
        return x.isPresent() && y.isPresent() ? OptionalInt.of(x.get().compareTo(y.get())) : OptionalInt.empty();
    }

    /** Reads a number as JSON writes it. {@code 1} and {@code 1.0} are different values. */
    static Optional<JsonNode> number(String text) {
        Matcher number = JSON_NUMBER.matcher(text);
        if (!number.matches()) {
            return Optional.empty();
        }
        if (number.group(1) == null && number.group(2) == null && text.length() <= LONGEST_LONG) {
            return Optional.of(LongNode.valueOf(Long.parseLong(text)));
        }
        double value = Double.parseDouble(text);
        return Double.isFinite(value) ? Optional.of(DoubleNode.valueOf(value)) : Optional.empty();
    }

    /** Returns the steps that it takes to go through a whole value. */
    static long weight(JsonNode value) {
        long weight = 1L + (value.isString() ? value.stringValue().length() / CHARACTERS_PER_STEP : 0);
        for (JsonNode child : value) {
            weight += weight(child);
        }
        return weight;
    }

    static String kindOf(JsonNode value) {
        return switch (value.getNodeType()) {
            case OBJECT -> "a map";
            case ARRAY -> "a list";
            case STRING -> "text";
            case NUMBER -> "a number";
            case BOOLEAN -> "a boolean";
            default -> "nothing";
        };
    }

    private static Optional<BigDecimal> asNumber(JsonNode value) {
        Optional<JsonNode> number = value.isString() ? number(value.stringValue()) : Optional.of(value);
        return number.filter(JsonNode::isNumber).map(JsonNode::decimalValue);
    }

    private static int compareCodePoints(String a, String b) {
        int shared = Math.min(a.length(), b.length());
        for (int i = 0; i < shared; i++) {
            if (a.charAt(i) != b.charAt(i)) {
                return Integer.compare(a.codePointAt(i), b.codePointAt(i));
            }
        }
        return Integer.compare(a.length(), b.length());
    }
}
