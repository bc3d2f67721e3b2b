package dev.setpoint.schema.spi.model;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the source says of a part of a compiled schema, and the compiled schema does not keep.
 *
 * @param place its name, in the nearest definition if several have a say in it
 * @param bodies the mappings that define it, the nearest first
 * @param range the LinkML type or enum of a slot, or the type that a type refines
 */
public record Provenance(
        Place place,
        List<Node> bodies,
        @Nullable String uri,
        @Nullable Provenance range) {

    /** Returns the provenance of a subschema of a JSON Schema. */
    public static Provenance of(Node schema) {
        Place place = schema.parent().exists() ? schema.key().place() : Place.startOf(schema.source());
        return new Provenance(place, List.of(schema), null, null);
    }

    public Provenance with(@Nullable String otherUri, @Nullable Provenance otherRange) {
        return new Provenance(place, bodies, otherUri, otherRange);
    }
}
