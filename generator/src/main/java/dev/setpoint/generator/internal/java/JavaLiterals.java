package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.ListOf;
import dev.setpoint.generator.internal.model.JavaType.MapOf;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.generator.internal.model.UnionDef;
import dev.setpoint.schema.spi.model.Temporals;
import java.math.BigInteger;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Writes a schema's values as Java expressions. */
final class JavaLiterals {
    /** A class file's string holds 65,535 bytes, and a character takes up to three. */
    private static final int LONGEST_STRING = 20_000;

    private static final Pattern DURATION = Pattern.compile("P(?=.)(\\d{1,9}[YMWD]){0,4}(T(\\d{1,9}[HMS]){1,3})?");

    private final SourceFile out;

    JavaLiterals(SourceFile out) {
        this.out = out;
    }

    static String string(String text) {
        StringBuilder literal = new StringBuilder("\"");
        text.chars()
                .forEach(c -> literal.append(
                        switch (c) {
                            case '"' -> "\\\"";
                            case '\\' -> "\\\\";
                            case '\n' -> "\\n";
                            case '\t' -> "\\t";
                            default -> c < ' ' ? String.format(Locale.ROOT, "\\%03o", c) : Character.toString(c);
                        }));
        return literal.append('"').toString();
    }

    /** Returns the expression of a string, whole number or boolean that is given as text. */
    Optional<String> ofText(String text, JavaType type) {
        JsonNodeFactory json = JsonNodeFactory.instance;
        if (type instanceof ListOf) {
            return of(json.arrayNode().add(text), type);
        }
        if ((type == Scalar.LONG || type == Scalar.INT) && text.matches("-?\\d+")) {
            return of(json.numberNode(new BigInteger(text)), type);
        }
        return of(type == Scalar.BOOLEAN ? json.booleanNode(Boolean.parseBoolean(text)) : json.stringNode(text), type);
    }

    /** Returns an expression of the type as it is stored, or nothing if the value is not of that type. */
    Optional<String> of(JsonNode value, JavaType type) {
        if (type instanceof Scalar scalar) {
            return scalar(value, scalar);
        }
        if (type instanceof EnumDef values) {
            return values.isParsed()
                    ? values.constant(value.asString("")).flatMap(it -> ofText(it.text(), values.valueType()))
                    : constant(value, values);
        }
        if (type instanceof UnionDef union) {
            return union.alternatives().stream()
                    .filter(alternative -> !union.isSealed())
                    .flatMap(alternative -> alternative instanceof EnumDef values
                            ? constant(value, values).stream()
                            : of(value, alternative).stream())
                    .findFirst()
                    .map(alternative -> out.name(union) + ".of(" + alternative + ")");
        }
        if (type instanceof ListOf list && value.isArray()) {
            return all(
                    value.valueStream().map(item -> of(item, list.element())),
                    items -> out.name(List.class) + ".of(" + items + ")");
        }
        if (type instanceof MapOf map && value.isObject()) {
            Stream<Optional<String>> entries = value.propertyStream()
                    .map(entry -> of(entry.getValue(), map.element())
                            .map(it -> out.name(Map.class) + ".entry(" + string(entry.getKey()) + ", " + it + ")"));
            return all(entries, items -> out.name(Map.class) + ".ofEntries(" + items + ")");
        }
        return Optional.empty();
    }

    private Optional<String> constant(JsonNode value, EnumDef values) {
        return values.constant(value.asString("")).map(constant -> out.name(values) + "." + constant.name());
    }

    private Optional<String> scalar(JsonNode value, Scalar type) {
        boolean whole = value.isNumber() && value.canConvertToExactIntegral();
        return Optional.ofNullable(
                switch (type) {
                    case ANY -> of(value, naturalType(value)).orElse(null);
                    case DATE -> temporal(value, "date");
                    case DATE_TIME -> temporal(value, "datetime");
                    case TIME -> temporal(value, "time");
                    case DURATION, UUID, URI, BYTES ->
                        value.isString() && parses(value.asString(), type)
                                ? scalar(value, Scalar.STRING).orElse(null)
                                : null;
                    case STRING ->
                        value.isString() && value.asString().length() <= LONGEST_STRING
                                ? string(value.asString())
                                : null;
                    case BOOLEAN -> value.isBoolean() ? value.asString() : null;
                    case INT -> whole && value.canConvertToInt() ? String.valueOf(value.intValue()) : null;
                    case LONG -> whole && value.canConvertToLong() ? value.longValue() + "L" : null;
                    case DOUBLE ->
                        value.isNumber() ? finite(value.decimalValue().doubleValue()) : null;
                    case BIG_INTEGER -> whole ? big(type, value.decimalValue().toBigInteger()) : null;
                    case DECIMAL -> value.isNumber() ? big(type, value.decimalValue()) : null;
                });
    }

    /** Real schemas have defaults such as {@code ""} and {@code "now"}, on which a getter would throw. */
    private static @Nullable String temporal(JsonNode value, String builtIn) {
        return value.isString() && Temporals.isWellFormed(value.asString(), builtIn) ? string(value.asString()) : null;
    }

    private static boolean parses(String text, Scalar type) {
        try {
            return switch (type) {
                case UUID -> UUID.fromString(text) != null;
                case URI -> URI.create(text) != null;
                case BYTES -> Base64.getDecoder().decode(text) != null;
                default -> DURATION.matcher(text).matches();
            };
        } catch (IllegalArgumentException malformed) {
            return false;
        }
    }

    private static String finite(double number) {
        return Double.toString(Math.max(-Double.MAX_VALUE, Math.min(number, Double.MAX_VALUE)));
    }

    private String big(Scalar type, Number number) {
        return "new " + out.name(type.className()) + "(\"" + number + "\")";
    }

    private static JavaType naturalType(JsonNode value) {
        return switch (value.getNodeType()) {
            case ARRAY -> new ListOf(Scalar.ANY, false);
            case OBJECT -> new MapOf(Scalar.ANY, false);
            case BOOLEAN -> Scalar.BOOLEAN;
            case NUMBER -> value.isIntegralNumber() && value.canConvertToLong() ? Scalar.LONG : Scalar.DECIMAL;
            default -> Scalar.STRING;
        };
    }

    private static Optional<String> all(Stream<Optional<String>> parts, Function<String, String> wrap) {
        List<Optional<String>> list = parts.toList();
        return list.stream().allMatch(Optional::isPresent)
                ? Optional.of(wrap.apply(list.stream().flatMap(Optional::stream).collect(Collectors.joining(", "))))
                : Optional.empty();
    }
}
