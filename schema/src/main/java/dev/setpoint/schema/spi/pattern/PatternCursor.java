package dev.setpoint.schema.spi.pattern;

/** A reading position in a pattern. */
final class PatternCursor {
    private final String text;
    private int at;

    PatternCursor(String text) {
        this.text = text;
    }

    boolean atEnd() {
        return at >= text.length();
    }

    /** Returns the character so far ahead, or 0 past the end. */
    char peek(int ahead) {
        return at + ahead < text.length() ? text.charAt(at + ahead) : 0;
    }

    int next(String ifAtEnd) throws InvalidPatternException {
        if (atEnd()) {
            throw new InvalidPatternException(ifAtEnd);
        }
        int c = text.codePointAt(at);
        at += Character.charCount(c);
        return c;
    }

    boolean sees(String expected) {
        return text.startsWith(expected, at);
    }

    boolean take(String expected) {
        boolean seen = sees(expected);
        at += seen ? expected.length() : 0;
        return seen;
    }

    /** Reads up to {@code most} of the given characters. */
    String takeAny(String characters, int most) {
        int start = at;
        while (at - start < most && !atEnd() && characters.indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return text.substring(start, at);
    }

    /** Reads past {@code close} and returns what came before it. */
    String takeUntil(String close) throws InvalidPatternException {
        int end = text.indexOf(close, at);
        if (end < 0) {
            throw new InvalidPatternException("a closing `" + close + "` is missing");
        }
        String taken = text.substring(at, end);
        at = end + close.length();
        return taken;
    }

    int position() {
        return at;
    }

    String since(int position) {
        return text.substring(position, at);
    }

    void backTo(int position) {
        at = position;
    }
}
