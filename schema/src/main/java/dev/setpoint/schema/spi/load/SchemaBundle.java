package dev.setpoint.schema.spi.load;

import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/**
 * A compiled schema.
 *
 * @param json self-contained JSON Schema 2020-12, with a root {@code $ref} if a root class is known
 * @param files each file that was read, the import map included
 * @param linkml whether it was written in LinkML
 */
public record SchemaBundle(ObjectNode json, List<Path> files, boolean linkml) {}
