package dev.setpoint.validator.internal.margo.device;

import dev.setpoint.schema.spi.tree.Node;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes amounts of memory and storage. */
public final class Amounts {
    private static final String PREFIXES = "KMGTPE";
    private static final BigDecimal KIBI = BigDecimal.valueOf(1024);
    private static final Pattern SIZE =
            Pattern.compile("(\\d{1,30}(?:\\.\\d{1,30})?) *([KMGTPE])(i?)B?", Pattern.CASE_INSENSITIVE);

    private Amounts() {}

    /** Returns the bytes in {@code 16Gi}, or in a device's looser {@code 16 GiB} or {@code 16.0 GB}. It needs a unit. */
    public static Optional<BigDecimal> bytes(Node size) {
        Matcher parts = SIZE.matcher(size.text());
        if (!parts.matches()) {
            return Optional.empty();
        }
        BigDecimal base = parts.group(3).isEmpty() ? BigDecimal.valueOf(1000) : KIBI;
        int power = PREFIXES.indexOf(parts.group(2).toUpperCase(Locale.ROOT)) + 1;
        return Optional.of(new BigDecimal(parts.group(1)).multiply(base.pow(power)));
    }

    /** Writes whole kibibytes exactly, in the largest unit that divides them. */
    public static String format(BigDecimal bytes) {
        BigDecimal amount = bytes.divide(KIBI, 0, RoundingMode.CEILING);
        int unit = 0;
        while (unit < PREFIXES.length() - 1 && amount.remainder(KIBI).signum() == 0) {
            amount = amount.divide(KIBI, 0, RoundingMode.UNNECESSARY);
            unit++;
        }
        return amount.toPlainString() + PREFIXES.charAt(unit) + "i";
    }
}
