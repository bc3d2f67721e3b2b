package dev.setpoint.validator.internal.ankaios.template;

/** Whitespace as Rust has it, which is Unicode's; {@link String#strip} keeps no-break spaces and drops separators. */
public final class Whitespace {
    private Whitespace() {}

    public static String trim(String text) {
        return trimStart(trimEnd(text));
    }

    public static String trimStart(String text) {
        int start = 0;
        while (start < text.length() && isWhitespace(text.charAt(start))) {
            start++;
        }
        return text.substring(start);
    }

    static String trimEnd(String text) {
        int end = text.length();
        while (end > 0 && isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    /** Returns where the spaces and tabs that end at {@code end} start. */
    static int startOfBlanks(String text, int end) {
        int start = end;
        while (start > 0 && isBlank(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    /** Returns where the spaces and tabs that start at {@code start} end. */
    static int endOfBlanks(String text, int start) {
        int end = start;
        while (end < text.length() && isBlank(text.charAt(end))) {
            end++;
        }
        return end;
    }

    static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }

    private static boolean isWhitespace(char c) {
        return (c >= '\t' && c <= '\r') || c == 0x85 || Character.isSpaceChar(c);
    }
}
