package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** What a scalar becomes in a Go program that reads YAML 1.1, passes it through JSON, and prints it with {@code %v}. */
final class GoValues {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final Pattern TRUE = Pattern.compile("[yY]|yes|Yes|YES|on|On|ON|true|True|TRUE");
    private static final Pattern FALSE = Pattern.compile("[nN]|no|No|NO|off|Off|OFF|false|False|FALSE");
    private static final Pattern INTEGER =
            Pattern.compile("([-+]?)(?:0[xX](\\p{XDigit}{1,16})|0[oO]?([0-7]{1,21})|0[bB]([01]{1,64}))");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\.\\d++|\\d++(\\.\\d*+)?)([eE][-+]?\\d++)?");

    /** Go prints a double with an exponent unless that lies between these. */
    private static final int LEAST_PLAIN = -4;

    private static final int GREATEST_PLAIN = 5;

    private GoValues() {}

    /** Every number becomes a double, and is given here with the digits that the double keeps. */
    static JsonNode read(Node value) {
        if (value.isList()) {
            return JSON.arrayNode()
                    .addAll(value.items().stream().map(GoValues::read).toList());
        }
        String text = value.text();
        if (value.style() != Node.Style.PLAIN || text.isEmpty()) {
            return JSON.stringNode(text);
        } else if (TRUE.matcher(text).matches() || FALSE.matcher(text).matches()) {
            return JSON.booleanNode(TRUE.matcher(text).matches());
        }
        double number = text.charAt(0) == '_' ? Double.NaN : number(text.replace("_", ""));
        if (!Double.isFinite(number)) {
            return JSON.stringNode(text);
        }
        BigDecimal digits = shortest(number);
        return Trees.number(digits.scale() < 0 ? digits.setScale(0) : digits);
    }

    static String print(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(GoValues::print).collect(Collectors.joining(" ", "[", "]"));
        } else if (value.isObject()) {
            return value.propertyStream()
                    .sorted(Map.Entry.comparingByKey())
                    .map(member -> member.getKey() + ":" + print(member.getValue()))
                    .collect(Collectors.joining(" ", "map[", "]"));
        } else if (!value.isNumber()) {
            return value.asString();
        }
        BigDecimal number = value.decimalValue().stripTrailingZeros();
        int exponent = number.precision() - number.scale() - 1;
        return exponent >= LEAST_PLAIN && exponent <= GREATEST_PLAIN
                ? number.toPlainString()
                : number.scaleByPowerOfTen(-exponent).toPlainString() + String.format(Locale.ROOT, "e%+03d", exponent);
    }

    private static double number(String text) {
        Matcher integer = INTEGER.matcher(text);
        if (integer.matches()) {
            int[] radixes = {16, 8, 2};
            for (int i = 0; i < radixes.length; i++) {
                if (integer.group(i + 2) != null) {
                    return new BigInteger(integer.group(1) + integer.group(i + 2), radixes[i]).doubleValue();
                }
            }
        }
        return DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    }

    /** Java 17's own text of a double sometimes has a digit too many. */
    private static BigDecimal shortest(double number) {
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = new BigDecimal(number).round(new MathContext(digits, RoundingMode.HALF_EVEN));
            if (rounded.doubleValue() == number) {
                return rounded;
            }
        }
    }
}
