package dev.setpoint.schema.spi.read;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Carries the escapes {@code \L} and {@code \P} past snakeyaml-engine, which refuses them. They are valid, and are how
 * PyYAML and Go write U+2028 and U+2029.
 */
final class SeparatorEscapes {
    private static final Pattern ESCAPE = Pattern.compile("\\\\[\\\\LP]");

    /** A noncharacter, which stands in for the backslash. */
    private static final String MASK = "\uFDEF";

    private SeparatorEscapes() {}

    static boolean mayBeIn(String text) {
        return (text.contains("\\L") || text.contains("\\P")) && !text.contains(MASK);
    }

    static String mask(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> {
            String written = escape.group();
            return Matcher.quoteReplacement(written.endsWith("\\") ? written : MASK + written.charAt(1));
        });
    }

    /** Only double quotes make an escape of a backslash. */
    static String unmask(String value, boolean doubleQuoted) {
        return value.replace(MASK + "L", doubleQuoted ? "\u2028" : "\\L")
                .replace(MASK + "P", doubleQuoted ? "\u2029" : "\\P");
    }
}
