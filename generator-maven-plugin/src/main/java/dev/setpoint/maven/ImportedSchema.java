package dev.setpoint.maven;

import dev.setpoint.generator.spi.build.BuildFailure;
import dev.setpoint.generator.spi.build.GenerateGoal;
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

    GenerateGoal.Import toImport() throws BuildFailure {
        if (schema == null || packageName == null) {
            throw new BuildFailure("each element of <imports> needs a <schema> and a <packageName>");
        }
        return new GenerateGoal.Import(schema, packageName, existing);
    }
}
