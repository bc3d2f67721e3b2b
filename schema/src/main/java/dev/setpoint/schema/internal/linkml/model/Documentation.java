package dev.setpoint.schema.internal.linkml.model;

import dev.setpoint.schema.spi.model.Provenance;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What an element tells its readers.
 *
 * @param annotations those that mean nothing to the compiler
 */
public record Documentation(
        @Nullable String description,
        boolean deprecated,
        Map<String, JsonNode> annotations,
        @Nullable Provenance provenance) {

    /** Adds what only linking knows of the element. */
    public Documentation linked(@Nullable String uri, @Nullable Range range) {
        Provenance ofRange = range instanceof Range.OfType type
                ? type.documentation().provenance
                : range instanceof Range.OfEnum values ? values.documentation().provenance : null;
        return new Documentation(
                description, deprecated, annotations, provenance == null ? null : provenance.with(uri, ofRange));
    }
}
