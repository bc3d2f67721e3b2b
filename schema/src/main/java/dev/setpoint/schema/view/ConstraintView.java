package dev.setpoint.schema.view;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One demand on a value, in the words of JSON Schema whichever language states it. */
public final class ConstraintView {
    private final String keyword;
    private final @Nullable Object value;
    private final boolean onElements;
    private final boolean isWarning;
    private final Optional<SchemaPosition> position;

    ConstraintView(
            String keyword,
            @Nullable Object value,
            boolean onElements,
            boolean isWarning,
            Optional<SchemaPosition> position) {
        this.keyword = keyword;
        this.value = value;
        this.onElements = onElements;
        this.isWarning = isWarning;
        this.position = position;
    }

    /** Returns a word such as {@code pattern} or {@code maxItems}. A LinkML class has a {@code rule} for each of its rules. */
    public String keyword() {
        return keyword;
    }

    /** Returns the keyword's value, in the form of an {@linkplain ElementView#annotations() annotation}. For an {@code if} and a {@code rule}, it is the whole subschema. */
    public @Nullable Object value() {
        return value;
    }

    /** Whether it is about each element of a multivalued slot, and not about them all together. */
    public boolean onElements() {
        return onElements;
    }

    /** Whether a value that fails it is still valid. */
    public boolean isWarning() {
        return isWarning;
    }

    public Optional<SchemaPosition> position() {
        return position;
    }

    @Override
    public String toString() {
        return keyword + ": " + value;
    }
}
