package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.spi.report.Words;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a count of bytes. {@code K}, {@code Ki}, {@code KiB} and {@code KB} all mean 1024, and so on up to {@code G}. */
public final class Sizes {
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,18}) ?(?:([kmg])i?)?b?");

    private Sizes() {}

    /** Throws {@link IllegalArgumentException} if the text is no size. */
    public static long parse(String text) {
        Matcher size = SIZE.matcher(text.toLowerCase(Locale.ROOT));
        if (size.matches()) {
            long count = Long.parseLong(size.group(1));
            int shift = size.group(2) == null ? 0 : 10 * ("kmg".indexOf(size.group(2)) + 1);
            if (count > 0 && count <= Long.MAX_VALUE >> shift) {
                return count << shift;
            }
        }
        throw new IllegalArgumentException(Words.quote(text) + " is not a size such as 4096, 512KiB or 128MiB");
    }
}
