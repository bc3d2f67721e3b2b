package dev.setpoint.schema.view;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One demand on a value, in the words of JSON Schema whichever language states it.
 *
 * @param keyword such as {@code pattern}, {@code minimum} or {@code maxItems}; a LinkML class has a {@code rule} for each of its rules
 * @param value the keyword's value, in the form of an {@linkplain ElementView#annotations() annotation}; for an {@code if}, and for a LinkML {@code rule}, the whole subschema
 * @param onElements whether it is about each element of a multivalued slot, and not about them all together
 * @param isWarning whether a value that fails it is still valid
 */
public record ConstraintView(
        String keyword,
        @Nullable Object value,
        boolean onElements,
        boolean isWarning,
        Optional<SchemaPosition> position) {}
