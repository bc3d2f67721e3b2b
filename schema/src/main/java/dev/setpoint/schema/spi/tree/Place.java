package dev.setpoint.schema.spi.tree;

import dev.setpoint.schema.Span;
import org.jspecify.annotations.Nullable;

/** A {@code char} range of a source, and the node that it belongs to if the text could be parsed that far. */
public record Place(
        Source source, int start, int end, @Nullable Node node) implements Located {

    /** Returns the start of an input, for a problem with the input as a whole. */
    public static Place startOf(Source source) {
        return new Place(source, 0, 0, null);
    }

    /** Returns the one character at an offset, or the empty place there if a line or the text ends. */
    public static Place at(Source source, int offset) {
        String text = source.text();
        boolean ends = offset >= text.length() || text.charAt(offset) == '\n' || text.charAt(offset) == '\r';
        return new Place(source, offset, ends ? offset : text.offsetByCodePoints(offset, 1), null);
    }

    public static Place restOfLine(Source source, int offset) {
        return new Place(source, offset, source.lineEnd(offset), null);
    }

    /** Returns the same range as a part of this node. */
    public Place marking(Node owner) {
        return new Place(source, start, end, owner);
    }

    @Override
    public Place place() {
        return this;
    }

    public Span span() {
        return source.span(start, end);
    }

    public int line() {
        return source.line(start);
    }

    public String pointer() {
        return node == null ? "" : node.pointer();
    }
}
