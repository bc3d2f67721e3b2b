package dev.setpoint.schema.spi.tree;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where a stretch of a string's value is written, through indentation, folding, quotes and escapes. */
public final class TextPositions {
    private static final Pattern ANCHORS_AND_TAGS = Pattern.compile("(?:[&!]\\S*+(?:\\s|#.*+)*+)*+");

    private final Node scalar;
    private final String source;
    private final char quote;
    private int read;
    private int written;

    private TextPositions(Node scalar) {
        this.scalar = scalar;
        this.source = scalar.source().text();
        Matcher prefix = ANCHORS_AND_TAGS.matcher(source).region(scalar.start(), scalar.end());
        int start = prefix.lookingAt() ? prefix.end() : scalar.start();
        char first = start < scalar.end() ? source.charAt(start) : ' ';
        this.quote = first == '"' || first == '\'' ? first : ' ';
        this.written = first == '|' || first == '>' ? scalar.source().lineEnd(start) : quote == ' ' ? start : start + 1;
    }

    /** Locates the {@code char}s from {@code start} up to {@code end}, less any whitespace at their start. */
    public static Place of(Node scalar, int start, int end) {
        TextPositions positions = new TextPositions(scalar);
        positions.advanceTo(start);
        positions.skipWhitespace();
        int from = positions.written;
        positions.advanceTo(end);
        return from < scalar.end() ? new Place(scalar.source(), from, positions.written, scalar) : scalar.place();
    }

    /** All that YAML adds or drops is whitespace, so the other characters of value and source pair up in order. */
    private void advanceTo(int offset) {
        String value = scalar.text();
        while (read < Math.min(offset, value.length())) {
            int c = value.codePointAt(read);
            read += Character.charCount(c);
            if (!isWhitespace(c)) {
                skipWhitespace();
                written += written < scalar.end() ? width(c) : 0;
            }
        }
    }

    private void skipWhitespace() {
        while (written < scalar.end()) {
            if (isEscape() && isWhitespace(escaped())) {
                written += escapeWidth();
            } else if (isWhitespace(source.charAt(written))) {
                written++;
            } else {
                return;
            }
        }
    }

    private int width(int c) {
        if (!isEscape()) {
            return quote == '\'' && c == '\'' ? 2 : Character.charCount(c);
        }
        // JSON writes one character past U+FFFF as two escapes.
        return escapeWidth() * (Character.isHighSurrogate((char) escaped()) && escapeWidth() == 6 ? 2 : 1);
    }

    private boolean isEscape() {
        return quote == '"' && source.charAt(written) == '\\';
    }

    /** Returns the character that an escape stands for, exactly enough to tell whether it is whitespace. */
    private int escaped() {
        char letter = source.charAt(written + 1);
        if (escapeWidth() > 2) {
            return Integer.parseUnsignedInt(source, written + 2, written + escapeWidth(), 16);
        }
        return letter == 'n' || letter == 'r' || letter == 't' ? ' ' : letter;
    }

    private int escapeWidth() {
        return switch (source.charAt(written + 1)) {
            case 'x' -> 4;
            case 'u' -> 6;
            case 'U' -> 10;
            default -> 2;
        };
    }

    private static boolean isWhitespace(int c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\r';
    }
}
