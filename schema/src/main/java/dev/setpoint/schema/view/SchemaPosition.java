package dev.setpoint.schema.view;

import dev.setpoint.schema.Span;
import dev.setpoint.schema.spi.tree.Place;

/**
 * Where a part of a schema is written.
 *
 * @param file the name that a finding in that file would carry
 */
public record SchemaPosition(String file, Span span) {

    static SchemaPosition of(Place place) {
        return new SchemaPosition(place.source().name(), place.span());
    }

    /** Returns {@code file:line:column}. */
    @Override
    public String toString() {
        return file + ":" + span.line() + ":" + span.column();
    }
}
