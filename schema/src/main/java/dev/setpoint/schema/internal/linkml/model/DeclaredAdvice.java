package dev.setpoint.schema.internal.linkml.model;

import org.jspecify.annotations.Nullable;

/**
 * What an element's annotations say about the findings that it gives.
 *
 * @param expected words for what is allowed
 * @param warning whether a failure is only a warning
 */
public record DeclaredAdvice(
        @Nullable String rule,
        @Nullable String hint,
        @Nullable String expected,
        boolean warning) {
    public static final DeclaredAdvice NONE = new DeclaredAdvice(null, null, null, false);

    public static DeclaredAdvice expecting(String expected) {
        return new DeclaredAdvice(null, null, expected, false);
    }

    public boolean hasWords() {
        return rule != null || hint != null || expected != null;
    }

    public boolean isEmpty() {
        return !warning && !hasWords();
    }

    /** Fills what this advice leaves open from another. */
    public DeclaredAdvice over(DeclaredAdvice other) {
        return new DeclaredAdvice(
                rule != null ? rule : other.rule,
                hint != null ? hint : other.hint,
                expected != null ? expected : other.expected,
                warning || other.warning);
    }
}
