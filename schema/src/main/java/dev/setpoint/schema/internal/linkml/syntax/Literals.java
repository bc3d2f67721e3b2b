package dev.setpoint.schema.internal.linkml.syntax;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Scalars;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;

/** Reads a schema's scalars as leniently as the reference does, which takes YAML 1.1 and converts text. */
public final class Literals {
    /** Keeps a number like {@code 1e999999999} from being written out in full. */
    private static final int LONGEST_NUMBER = 400;

    private Literals() {}

    public static Optional<Boolean> flag(Node value) {
        return switch (value.text().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> Optional.of(true);
            case "false", "no", "off", "0" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    public static Optional<BigDecimal> number(String text) {
        if (text.length() > LONGEST_NUMBER || Scalars.kindOf(text) != Node.Kind.NUMBER) {
            return Optional.empty();
        }
        try {
            return Optional.of(Scalars.number(text))
                    .filter(number -> Math.abs((long) number.scale()) <= LONGEST_NUMBER);
        } catch (NumberFormatException exponentOverflow) {
            return Optional.empty();
        }
    }

    public static boolean isWhole(BigDecimal number) {
        return number.stripTrailingZeros().scale() <= 0;
    }

    static Optional<Integer> count(Node value) {
        return number(value.text())
                .filter(number -> number.signum() >= 0 && isWhole(number))
                .map(number -> number.min(BigDecimal.valueOf(Integer.MAX_VALUE)).intValue());
    }
}
