package dev.setpoint.schema.spi.text;

import java.util.Locale;

/** Makes a user's text safe to print. */
public final class Printable {
    private Printable() {}

    /** Escapes what a terminal would act on or hide: control characters, direction overrides and the like. */
    public static String of(String text) {
        StringBuilder escaped = new StringBuilder(text.length());
        text.codePoints().forEach(c -> {
            switch (c) {
                case '\n' -> escaped.append("\\n");
                case '\r' -> escaped.append("\\r");
                case '\t' -> escaped.append("\\t");
                default ->
                    escaped.append(isInvisible(c) ? String.format(Locale.ROOT, "\\u%04X", c) : Character.toString(c));
            }
        });
        return escaped.toString();
    }

    private static boolean isInvisible(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            // The two joiners are part of ordinary words and emoji.
            case Character.FORMAT -> c != 0x200C && c != 0x200D && Character.isBmpCodePoint(c);
            default -> false;
        };
    }
}
