package dev.setpoint.diff.report;

import dev.setpoint.schema.Span;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One edit of a schema. The interface is not for implementing. */
public interface SchemaChange {
    /** Returns a stable id, such as {@code change.field-removed}. */
    String rule();

    /** Returns what the edit breaks, which is nothing if it is harmless. */
    Set<BreakKind> breaks();

    /** Returns false if one of the breaks could be neither shown nor ruled out. */
    boolean certain();

    String message();

    /** Returns what to do about it, which is empty if nothing needs to be done. */
    String hint();

    /** Returns the file of the new schema that has the edit, or the stored document that fails. */
    String file();

    Span span();

    /** Returns a document that shows the break, if it breaks documents or readers. */
    Optional<Example> example();

    /**
     * A whole document that the old schema accepts and the new one refuses. If only readers break, it is the reverse.
     *
     * @param rootClass the class or definition that it is an instance of
     * @param json the document on one line
     */
    record Example(String rootClass, String json) {}

    default boolean breaksAny(Set<BreakKind> kinds) {
        return !Collections.disjoint(breaks(), kinds);
    }

    /** Returns the message with what it breaks, such as {@code `Fan.speed` is now required (breaks documents)}. */
    default String summary() {
        String kinds = breaks().stream().map(BreakKind::toString).collect(Collectors.joining(", "));
        return breaks().isEmpty() ? message() : message() + (certain() ? " (breaks " : " (may break ") + kinds + ")";
    }
}
