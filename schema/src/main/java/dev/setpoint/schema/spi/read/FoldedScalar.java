package dev.setpoint.schema.spi.read;

import static dev.setpoint.schema.spi.read.PlainYaml.isOrdinary;
import static dev.setpoint.schema.spi.read.PlainYaml.require;

import java.util.HexFormat;

/**
 * The part of {@link PlainYaml} for a value whose text is not simply a stretch of the source, since it has several
 * lines or escapes. Descriptions in schemas are mostly of this kind. It gives up in the same way.
 */
final class FoldedScalar {
    private static final int HEX_DIGITS = 4;

    private final String text;
    private final int limit;
    private final int outerColumn;
    private final StringBuilder value = new StringBuilder();
    private int at;

    /** The lines after the first must stand to the right of {@code outerColumn}, which is the key's or the dash's. */
    FoldedScalar(String text, int start, int limit, int outerColumn) {
        this.text = text;
        this.at = start;
        this.limit = limit;
        this.outerColumn = outerColumn;
    }

    /** Returns the offset just after what has been read. */
    int end() {
        return at;
    }

    /** Steps from the end of a line of a plain scalar to its next line, if any, and returns what joins the two. */
    String joint() {
        return joint(outerColumn);
    }

    private String joint(int leftOfLine) {
        int next = afterSpaces(at);
        int breaks = 0;
        int column = -1;
        while (next < limit && text.charAt(next) == '\n') {
            int line = next + 1;
            next = afterSpaces(line);
            column = next - line;
            breaks++;
        }
        if (next == limit || column <= leftOfLine) {
            return "";
        }
        at = next;
        return breaks == 1 ? " " : "\n".repeat(breaks - 1);
    }

    /** Reads a scalar from its opening quote. */
    String quoted() {
        char quote = text.charAt(at++);
        while (peek(0) != quote || (quote == '\'' && peek(1) == quote)) {
            char c = peek(0);
            if (c == quote) {
                value.append(quote);
                at += 2;
            } else if (c == '\\' && quote == '"') {
                escape();
            } else if (c == ' ' || c == '\n') {
                blanks();
            } else {
                require(isOrdinary(c));
                value.append(c);
                at++;
            }
        }
        at++;
        return value.toString();
    }

    /** Reads a scalar from its {@code |} or {@code >}. It must be empty or start with text, and not keep its last blank lines. */
    String block() {
        boolean folds = text.charAt(at++) == '>';
        boolean strips = peek(0) == '-';
        int header = strips ? at + 1 : at;
        at = afterSpaces(header);
        require(at < limit && peek(0) == '\n');
        int line = at + 1;
        int indent = afterSpaces(line) - line;
        require(line + indent < limit && text.charAt(line + indent) > ' ');
        if (indent <= outerColumn) {
            at = header;
            return "";
        }
        int breaks = 0;
        boolean lastWasFlush = false;
        while (line < limit) {
            int start = Math.min(afterSpaces(line), line + indent);
            if (start < limit && text.charAt(start) == '\n') {
                breaks++;
                line = start + 1;
                continue;
            }
            if (start == limit || start < line + indent) {
                require(start == limit || text.charAt(start) != '\r');
                break;
            }
            // Only a break between two lines that have no indentation of their own is folded.
            boolean isFlush = text.charAt(start) > ' ';
            boolean folded = folds && lastWasFlush && isFlush;
            value.append(folded && breaks == 1 ? " " : "\n".repeat(folded ? breaks - 1 : breaks));
            restOfLine(start);
            lastWasFlush = isFlush;
            breaks = 1;
            line = at + 1;
        }
        value.append(strips ? "" : "\n");
        while (text.charAt(at - 1) <= ' ') {
            at--;
        }
        return value.toString();
    }

    private void restOfLine(int start) {
        int next = start;
        while (next < limit && (isOrdinary(text.charAt(next)) || text.charAt(next) == '\t')) {
            next++;
        }
        at = next;
        require(at < limit && peek(0) == '\n');
        value.append(text.substring(start, next));
    }

    /** Keeps the spaces inside a line, and folds those around its end. */
    private void blanks() {
        int next = afterSpaces(at);
        if (next < limit && text.charAt(next) != '\n') {
            value.append(text, at, next);
            at = next;
        } else {
            // The full parser lets a quoted line stand further left than YAML does, and real schemas count on it.
            String joint = joint(0);
            require(!joint.isEmpty());
            value.append(joint);
        }
    }

    private void escape() {
        char name = peek(1);
        at++;
        if (name == '\n') {
            require(joint().equals(" "));
            return;
        }
        at++;
        switch (name) {
            case '"', '\\', ' ' -> value.append(name);
            case 'n' -> value.append('\n');
            case 't' -> value.append('\t');
            default -> {
                require(name == 'u');
                value.append(hexadecimal());
            }
        }
    }

    private char hexadecimal() {
        for (int i = 0; i < HEX_DIGITS; i++) {
            require(HexFormat.isHexDigit(peek(i)));
        }
        at += HEX_DIGITS;
        char c = (char) HexFormat.fromHexDigits(text, at - HEX_DIGITS, at);
        require(isOrdinary(c));
        return c;
    }

    private int afterSpaces(int from) {
        int next = from;
        while (next < limit && text.charAt(next) == ' ') {
            next++;
        }
        return next;
    }

    private char peek(int ahead) {
        return at + ahead < limit ? text.charAt(at + ahead) : '\n';
    }
}
