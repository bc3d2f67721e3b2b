package dev.setpoint.maven;

import dev.setpoint.generator.Generator;
import org.jspecify.annotations.Nullable;

/** An element of the {@code imports} parameter: where the classes of an imported schema are. Maven sets the fields. */
public final class ImportedSchema {
    @Nullable
    String schema;

    @Nullable
    String packageName;

    boolean existing;

    /** For Maven. */
    public ImportedSchema() {}

    void addTo(Generator.Builder generator) {
        if (schema == null || packageName == null) {
            throw new IllegalArgumentException("each element of <imports> needs a <schema> and a <packageName>");
        }
        if (existing) {
            generator.importExisting(schema, packageName);
        } else {
            generator.importInto(schema, packageName);
        }
    }
}
