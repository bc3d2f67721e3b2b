package dev.setpoint.schema.internal.linkml.model;

import org.jspecify.annotations.Nullable;

/** Inclusive bounds on a number of elements. */
public record Cardinality(@Nullable Integer min, @Nullable Integer max) {
    public static final Cardinality UNBOUNDED = new Cardinality(null, null);
}
