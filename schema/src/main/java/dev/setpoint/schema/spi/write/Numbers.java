package dev.setpoint.schema.spi.write;

import java.math.BigDecimal;
import tools.jackson.databind.JsonNode;

/** Spells numbers exactly, in the forms that JSON, YAML 1.1 and YAML 1.2 share. */
final class Numbers {
    private static final int MOST_PADDING_ZEROS = 20;

    private Numbers() {}

    static boolean isFinite(JsonNode number) {
        return !(number.isDouble() || number.isFloat()) || Double.isFinite(number.doubleValue());
    }

    /** Keeps trailing zeros: {@code 1.10} stays so. */
    static String exact(JsonNode number) {
        if (number.isIntegralNumber()) {
            return number.numberValue().toString();
        }
        BigDecimal value = decimal(number);
        return value.scale() < 0 ? scientific(value) : spell(value);
    }

    /** Gives equal values one spelling: {@code 1000}, {@code 1000.0} and {@code 1e3} are all {@code 1000}. */
    static String byValue(JsonNode number) {
        return number.isInt() || number.isLong()
                ? exact(number)
                : spell(decimal(number).stripTrailingZeros());
    }

    private static BigDecimal decimal(JsonNode number) {
        // By way of its text, since widening a float adds digits that nobody wrote.
        return number.isFloat() ? new BigDecimal(Float.toString(number.floatValue())) : number.decimalValue();
    }

    private static String spell(BigDecimal value) {
        long padding = Math.max(-(long) value.scale(), (long) value.scale() - value.precision());
        return padding <= MOST_PADDING_ZEROS ? value.toPlainString() : scientific(value);
    }

    /** YAML 1.1 takes an exponent only after a decimal point, and only with a sign. */
    private static String scientific(BigDecimal value) {
        String digits = value.unscaledValue().abs().toString();
        long exponent = digits.length() - 1L - value.scale();
        return (value.signum() < 0 ? "-" : "")
                + digits.charAt(0)
                + "."
                + (digits.length() > 1 ? digits.substring(1) : "0")
                + (exponent < 0 ? "e" : "e+")
                + exponent;
    }
}
