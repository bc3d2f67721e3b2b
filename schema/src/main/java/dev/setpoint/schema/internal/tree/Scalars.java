package dev.setpoint.schema.internal.tree;

import dev.setpoint.schema.internal.tree.Node.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Pattern;

/** What a plain scalar means under YAML 1.2's core schema. */
public final class Scalars {
    private static final Pattern NUMBER = Pattern.compile(
            "0o[0-7]++|0x[0-9a-fA-F]++|[-+]?(?:\\.[0-9]++|[0-9]++(?:\\.[0-9]*+)?)(?:[eE][-+]?[0-9]++)?");

    private Scalars() {}

    public static Kind kindOf(String plain) {
        return switch (plain) {
            case "", "~", "null", "Null", "NULL" -> Kind.NULL;
            case "true", "True", "TRUE", "false", "False", "FALSE" -> Kind.BOOLEAN;
            default -> plain.charAt(0) <= '9' && NUMBER.matcher(plain).matches() ? Kind.NUMBER : Kind.STRING;
        };
    }

    /** Returns the exact value of text that {@link #kindOf} calls a number. */
    public static BigDecimal number(String plain) {
        if (plain.startsWith("0x") || plain.startsWith("0o")) {
            return new BigDecimal(new BigInteger(plain.substring(2), plain.charAt(1) == 'x' ? 16 : 8));
        }
        return new BigDecimal(plain);
    }
}
