package dev.setpoint.generator.internal.model;

import tools.jackson.databind.JsonNode;

/**
 * A schema that was asked for, with all that it imports compiled in.
 *
 * @param tree self-contained JSON Schema
 * @param sole whether it is the only one, whose root class then counts even if it is imported or inferred
 */
public record Root(Origin origin, JsonNode tree, boolean sole) {}
