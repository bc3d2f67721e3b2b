package dev.setpoint.generator.internal.model;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * A schema that was asked for, with all that it imports compiled in.
 *
 * @param tree self-contained JSON Schema
 * @param sole whether it is the only one, whose root class then counts even if it is imported or inferred
 */
public record Root(SchemaOrigin origin, JsonNode tree, boolean sole) {

    /** Returns what a schema's {@code $ref} points at, or a missing node. */
    public JsonNode target(JsonNode schema) {
        String reference = schema.path("$ref").asString("");
        return reference.startsWith("#/")
                ? tree.at(URLDecoder.decode(reference.substring(1).replace("+", "%2B"), StandardCharsets.UTF_8))
                : MissingNode.getInstance();
    }
}
