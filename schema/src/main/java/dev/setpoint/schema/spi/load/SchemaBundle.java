package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.spi.model.SchemaModel;
import java.nio.file.Path;
import java.util.List;

/**
 * A compiled schema.
 *
 * @param model with a root {@code $ref} if a root class is known
 * @param files each file that was read, the import map included
 * @param linkml whether it was written in LinkML
 * @param versions if the file holds CRDs, their served versions, among which the model chooses
 */
public record SchemaBundle(SchemaModel model, List<Path> files, boolean linkml, List<ServedVersion> versions) {}
