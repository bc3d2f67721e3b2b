package dev.setpoint.validator.internal.ankaios.template;

import dev.setpoint.validator.internal.ankaios.template.Fault.Extent;
import dev.setpoint.validator.internal.ankaios.template.Tag.Form;
import dev.setpoint.validator.internal.ankaios.template.TemplatePart.Text;
import org.jspecify.annotations.Nullable;

/** Cuts a template into text and tags, and removes the whitespace that {@code ~} and lines of one tag give up. */
final class Lexer {
    private final String source;
    private int position;
    private boolean inRawBlock;

    // handlebars-rust clears these two late, which shows in its output; see `next` and `trimStart`.
    private boolean trimsWhitespace;
    private boolean trimsLine;

    /**
     * Some text, which may be empty, and the tag that ends it.
     *
     * @param tag null at the end of the template
     * @param standalone whether the tag has its line to itself
     */
    record Piece(Text text, @Nullable Tag tag, boolean standalone) {}

    Lexer(String source) {
        this.source = source;
    }

    Piece next() {
        int start = position;
        String text = trimStart(readText(inRawBlock ? "{{{{" : "{{"));
        Extent at = new Extent(start, position);
        if (position == source.length()) {
            return new Piece(new Text(at, text), null, false);
        }
        Tag tag = new TagReader(source, position).read();
        position = tag.at().end();
        inRawBlock = tag.form() == Form.OPEN_RAW;
        boolean standalone = tag.form() != Form.VALUE && isAloneOnItsLine(tag.at());
        // A comment passes an earlier `~` on to the text after it, and a value passes on the trimming of a line.
        trimsWhitespace = tag.form() == Form.COMMENT ? trimsWhitespace : tag.trimsAfter();
        trimsLine = tag.form() == Form.VALUE ? trimsLine : standalone;
        if (tag.trimsBefore()) {
            text = Whitespace.trimEnd(text);
        } else if (standalone) {
            text = text.substring(0, Whitespace.startOfBlanks(text, text.length()));
        }
        return new Piece(new Text(at, text), tag, standalone);
    }

    /** Returns the spaces and tabs that stand right before a tag. */
    String indentOf(Tag tag) {
        int start = tag.at().start();
        return tag.trimsBefore() ? "" : source.substring(Whitespace.startOfBlanks(source, start), start);
    }

    /** Reads up to the next tag. One backslash before braces makes them text; of several, one is dropped. */
    private String readText(String opening) {
        StringBuilder text = new StringBuilder();
        while (true) {
            int braces = source.indexOf("{{", position);
            if (braces < 0) {
                text.append(source, position, source.length());
                position = source.length();
                return text.toString();
            }
            int backslashes = 0;
            while (braces - backslashes > position && source.charAt(braces - backslashes - 1) == '\\') {
                backslashes++;
            }
            text.append(source, position, backslashes > 0 ? braces - 1 : braces);
            if (backslashes != 1 && source.startsWith(opening, braces)) {
                position = braces;
                return text.toString();
            }
            position = braces + (source.startsWith("{{{{", braces) ? 4 : 2);
            text.append(source, braces, position);
        }
    }

    private String trimStart(String text) {
        if (trimsWhitespace || inRawBlock) {
            String trimmed = Whitespace.trimStart(text);
            // Text that is dropped whole leaves the line still to be trimmed, after the next value.
            trimsLine &= trimmed.isEmpty();
            return trimmed;
        }
        if (!trimsLine || text.isEmpty()) {
            return text;
        }
        trimsLine = false;
        int start = Whitespace.endOfBlanks(text, 0);
        return text.substring(start + (text.startsWith("\r\n", start) ? 2 : text.startsWith("\n", start) ? 1 : 0));
    }

    private boolean isAloneOnItsLine(Extent tag) {
        int before = Whitespace.startOfBlanks(source, tag.start());
        int after = Whitespace.endOfBlanks(source, tag.end());
        boolean endsLine =
                after < source.length() ? Whitespace.isLineBreak(source.charAt(after)) : tag.end() == source.length();
        return endsLine && (before == 0 || Whitespace.isLineBreak(source.charAt(before - 1)));
    }
}
