package dev.setpoint.cli;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.SchemaLoader;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The user's own schema, in place of the built-in formats. */
final class SchemaOptions {
    @Option(
            names = "--schema",
            paramLabel = "FILE",
            order = 20,
            description = "Check against this LinkML, JSON Schema, CRD or OpenAPI file.")
    @Nullable
    Path file;

    @Option(
            names = "--class",
            paramLabel = "NAME",
            order = 21,
            description = "The class of the documents, if not the schema's root.")
    @Nullable
    String rootClass;

    @Option(
            names = "--class-from-name",
            order = 21,
            description = "Take each file's class from its name: Fan-001.yaml is a Fan.")
    boolean classFromName;

    @Option(names = "--import-map", paramLabel = "FILE", order = 22, description = "A map of import names to paths.")
    @Nullable
    Path importMap;

    @Option(
            names = "--exact-ranges",
            order = 23,
            description = "Admit no subclass of a range unless a designator names it.")
    boolean exactRanges;

    boolean isAnyGiven() {
        return file != null || rootClass != null || importMap != null || exactRanges || classFromName;
    }

    Checked<Schema> load(Limits limits) throws IOException {
        if (file == null) {
            throw new CannotRun(
                    classFromName
                            ? "--class-from-name goes with --schema"
                            : "--class, --import-map and --exact-ranges go with --schema");
        }
        SchemaLoader loader =
                Schema.loader().limits(limits).exactRanges(exactRanges).classFromName(classFromName);
        if (rootClass != null) {
            loader.rootClass(rootClass);
        }
        if (importMap != null) {
            loader.importMap(importMap);
        }
        return loader.load(file);
    }
}
