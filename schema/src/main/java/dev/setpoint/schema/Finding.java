package dev.setpoint.schema;

import dev.setpoint.schema.spi.text.Printable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One mistake in a document. No part of it holds a secret.
 *
 * @param rule a stable id, such as {@code target.unknown-component}
 * @param message what is wrong, with the offending value
 * @param hint a way forward
 * @param file the document's name; for a file, its path as the caller gave it
 * @param pointer the JSON pointer of the offending value, empty for the document as a whole
 * @param excerpt the source line; only the first {@value #MAX_EXCERPTS} findings of a document carry one
 * @param fixes changes that would mend it, of which at most one is automatic
 */
public record Finding(
        String rule,
        Severity severity,
        String message,
        @Nullable String hint,
        String file,
        Span span,
        String pointer,
        @Nullable Excerpt excerpt,
        List<Fix> fixes) {

    /** How many findings of one document keep their source line. */
    public static final int MAX_EXCERPTS = 100;

    public Finding {
        // A mapper gives null for a finding that was stored without the field.
        fixes = List.copyOf(Objects.requireNonNullElse(fixes, List.of()));
    }

    /** Makes a finding without fixes. */
    public Finding(
            String rule,
            Severity severity,
            String message,
            @Nullable String hint,
            String file,
            Span span,
            String pointer,
            @Nullable Excerpt excerpt) {
        this(rule, severity, message, hint, file, span, pointer, excerpt, List.of());
    }

    /** A source line, shortened if it is long, with the {@code char} range to underline; the end is exclusive. */
    public record Excerpt(String text, int start, int end) {}

    /** Two findings are equal if they say the same at the same place, whatever fixes they carry. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Finding it && statement().equals(it.statement());
    }

    @Override
    public int hashCode() {
        return statement().hashCode();
    }

    private List<@Nullable Object> statement() {
        return Arrays.asList(rule, severity, message, hint, file, span, pointer, excerpt);
    }

    /** Returns {@code file:line:column: severity: message [rule]}, the form that editors and build logs link. */
    @Override
    public String toString() {
        return Printable.of(file + ":" + span.line() + ":" + span.column() + ": " + severity + ": " + message) + " ["
                + rule + "]";
    }
}
