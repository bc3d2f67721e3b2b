package dev.setpoint.diff.report;

import dev.setpoint.schema.Span;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * One edit of a schema.
 *
 * @param rule a stable id, such as {@code change.field-removed}
 * @param breaks empty if the edit is harmless
 * @param certain false if one of the breaks could be neither shown nor ruled out
 * @param hint what to do about it; empty if nothing needs to be done
 * @param file the file of the new schema that has the edit, or the stored document that fails
 * @param example a document that shows the break, if it breaks documents or readers
 */
public record SchemaChange(
        String rule,
        Set<BreakKind> breaks,
        boolean certain,
        String message,
        String hint,
        String file,
        Span span,
        Optional<Example> example) {

    public SchemaChange {
        breaks = Collections.unmodifiableSet(new TreeSet<>(breaks));
    }

    /**
     * A whole document that the old schema accepts and the new one refuses. If only readers break, it is the reverse.
     *
     * @param rootClass the class or definition that it is an instance of
     * @param json the document on one line
     */
    public record Example(String rootClass, String json) {}

    public boolean breaksAny(Set<BreakKind> kinds) {
        return !Collections.disjoint(breaks, kinds);
    }

    /** Returns the message with what it breaks, such as {@code `Fan.speed` is now required (breaks documents)}. */
    public String summary() {
        String kinds = breaks.stream().map(BreakKind::toString).collect(Collectors.joining(", "));
        return breaks.isEmpty() ? message : message + (certain ? " (breaks " : " (may break ") + kinds + ")";
    }
}
