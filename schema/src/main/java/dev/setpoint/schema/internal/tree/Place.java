package dev.setpoint.schema.internal.tree;

import dev.setpoint.schema.Span;
import org.jspecify.annotations.Nullable;

/** A {@code char} range of a source, and the node that it belongs to if the text could be parsed that far. */
public record Place(
        Source source, int start, int end, @Nullable Node node) implements Located {

    /** Returns the start of an input, for a problem with the input as a whole. */
    public static Place startOf(Source source) {
        return new Place(source, 0, 0, null);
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
