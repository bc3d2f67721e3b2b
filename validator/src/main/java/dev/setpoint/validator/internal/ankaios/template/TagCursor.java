package dev.setpoint.validator.internal.ankaios.template;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.validator.internal.ankaios.template.Fault.Extent;
import dev.setpoint.validator.internal.ankaios.template.Fault.Kind;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A reading position inside one tag. */
final class TagCursor {
    private final String source;
    private final int tagStart;
    private int position;

    TagCursor(String source, int tagStart) {
        this.source = source;
        this.tagStart = tagStart;
        this.position = tagStart;
    }

    static boolean isNameCharacter(int c) {
        return c >= 0x80 || Character.isLetterOrDigit(c) || c == '-' || c == '_' || c == '$' || c == ':';
    }

    int position() {
        return position;
    }

    void moveTo(int offset) {
        position = offset;
    }

    /** Returns the next character, or -1 at the end. */
    int peek() {
        return position < source.length() ? source.charAt(position) : -1;
    }

    String since(int start) {
        return source.substring(start, position);
    }

    void skipSpace() {
        takeWhile(c -> c == ' ' || c == '\t' || c == '\n' || c == '\r');
    }

    /** Passes the text if it comes next. */
    boolean take(String text) {
        boolean found = source.startsWith(text, position);
        position += found ? text.length() : 0;
        return found;
    }

    /** Passes any whitespace, and then the text if it comes next. */
    boolean takeToken(String text) {
        skipSpace();
        return take(text);
    }

    /** Passes a keyword, unless it is only the start of a longer name. */
    boolean takeWord(String word) {
        int start = position;
        if (takeToken(word) && !isNameCharacter(peek())) {
            return true;
        }
        position = start;
        return false;
    }

    String takeWhile(IntPredicate wanted) {
        int start = position;
        while (position < source.length() && wanted.test(source.charAt(position))) {
            position++;
        }
        return since(start);
    }

    /** Passes a match that starts here, and returns it; without one, returns the empty string. */
    String takeMatch(Pattern pattern) {
        Matcher matcher = pattern.matcher(source).region(position, source.length());
        int start = position;
        position = matcher.lookingAt() ? matcher.end() : position;
        return since(start);
    }

    /** Passes everything up to and including the text, if it is still to come. */
    boolean takeThrough(String text) {
        int found = source.indexOf(text, position);
        position = found < 0 ? position : found + text.length();
        return found >= 0;
    }

    String takeName() {
        skipSpace();
        return takeWhile(TagCursor::isNameCharacter);
    }

    void expect(String text) {
        if (!takeToken(text)) {
            throw expected("`" + text + "`");
        }
    }

    /** Returns the tag as far as it has been read. */
    Extent read() {
        return new Extent(tagStart, position);
    }

    TagFailure expected(String what) {
        int close = source.indexOf("}}", tagStart);
        int reopen = source.indexOf("{{", Math.max(position, tagStart + 2));
        if (close < 0 || (reopen >= 0 && reopen < close)) {
            return new TagFailure(
                    Kind.SYNTAX,
                    new Extent(tagStart, tagStart + 2),
                    "this tag is never closed",
                    "end it with `}}`, or write `\\{{` for the braces themselves");
        }
        String found = peek() < 0 ? "ends" : "has " + Words.quote(Character.toString(source.codePointAt(position)));
        return new TagFailure(
                Kind.SYNTAX,
                new Extent(tagStart, close + 2),
                "the tag " + found + " where " + what + " should be",
                "write a path as `{{alias.key}}`; for braces that another program reads, write `\\{{`");
    }
}
