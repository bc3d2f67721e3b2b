package dev.setpoint.schema.spi.read;

import java.util.ArrayList;
import java.util.List;

/**
 * The part of a text that one YAML document takes up. YAML forbids a document marker at the start of any line of
 * content, so documents can be told apart before they are parsed, and a broken one costs no other.
 *
 * @param first whether no other document, not even an empty one, comes before it
 */
record DocumentExtent(int start, int end, boolean first) {
    private static final int MARKER_LENGTH = 3;

    /** Returns the stretches that hold more than markers and comments. */
    static List<DocumentExtent> split(String text) {
        List<DocumentExtent> stretches = new ArrayList<>();
        int start = 0;
        boolean first = true;
        boolean begun = false;
        boolean filled = false;
        for (int line = 0, next; line < text.length(); line = next) {
            next = nextLine(text, line);
            // Joining files leaves the byte order mark of each at the start of a line.
            boolean marked = text.charAt(line) == Encoding.BYTE_ORDER_MARK;
            int at = marked ? line + 1 : line;
            boolean opens = isMarker(text, at, "---");
            boolean closes = isMarker(text, at, "...") && isBlank(text, at + MARKER_LENGTH, next);
            if (closes || (opens && begun)) {
                int end = closes ? next : line;
                if (filled) {
                    stretches.add(new DocumentExtent(start, end, first));
                }
                start = end;
                first &= !begun;
                begun = false;
                filled = false;
            }
            if (!closes && !filled) {
                start = marked ? at : start;
                boolean directive = !begun && text.startsWith("%", at);
                filled = !directive && !isBlank(text, opens ? at + MARKER_LENGTH : at, next);
                begun |= opens || filled;
            }
        }
        if (filled) {
            stretches.add(new DocumentExtent(start, text.length(), first));
        }
        return stretches;
    }

    /** Returns the offset at which the next line starts, or the end of the text. */
    static int nextLine(String text, int from) {
        for (int i = from; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                return i + 1;
            }
        }
        return text.length();
    }

    String of(String text) {
        return text.substring(start, end);
    }

    /** Whether the marker stands at this offset as a word of its own. */
    static boolean isMarker(String text, int at, String marker) {
        int after = at + marker.length();
        return text.startsWith(marker, at) && (after == text.length() || isSpace(text.charAt(after)));
    }

    private static boolean isBlank(String text, int from, int to) {
        int at = from;
        while (at < to && isSpace(text.charAt(at))) {
            at++;
        }
        return at == to || text.charAt(at) == '#';
    }

    static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\r';
    }
}
