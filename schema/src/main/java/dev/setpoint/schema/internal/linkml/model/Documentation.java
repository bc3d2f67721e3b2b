package dev.setpoint.schema.internal.linkml.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What an element tells its readers.
 *
 * @param annotations those that mean nothing to the compiler
 */
public record Documentation(@Nullable String description, boolean deprecated, Map<String, JsonNode> annotations) {}
