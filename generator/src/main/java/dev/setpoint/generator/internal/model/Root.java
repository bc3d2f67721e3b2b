package dev.setpoint.generator.internal.model;

import dev.setpoint.schema.spi.model.SchemaModel;

/**
 * A schema that was asked for, with all that it imports compiled in.
 *
 * @param sole whether it is the only one, whose root class then counts even if it is imported or inferred
 * @param chosenClass whether the user has named the root class
 */
public record Root(SchemaOrigin origin, SchemaModel model, boolean sole, boolean chosenClass) {}
