package dev.setpoint.generator.internal.files;

import dev.setpoint.generator.internal.docs.Pages;
import dev.setpoint.generator.internal.java.JavaSources;
import dev.setpoint.generator.internal.model.Model;
import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where each kind of output goes; null for a kind that is not wanted. */
public record OutputFolders(
        @Nullable Path classes,
        @Nullable Validators validators,
        @Nullable Constants constants,
        @Nullable Path jsonSchemaFolder,
        @Nullable Path jsonSchemaFile,
        @Nullable Path docs) {

    /** The folders of the validators' sources and compiled schemas, and their base package. */
    public record Validators(Path sources, Path resources, String packageName) {}

    /** The source root of the constants, and their base package. */
    public record Constants(Path sources, String packageName) {}

    public boolean needsModel() {
        return classes != null || validators != null || constants != null || docs != null;
    }

    /** Returns what is left to write when another style writes the classes and their validators. */
    public OutputFolders withoutClasses() {
        return new OutputFolders(null, null, constants, jsonSchemaFolder, jsonSchemaFile, docs);
    }

    public PendingFiles render(List<Root> roots, Model model) throws IOException {
        PendingFiles output = new PendingFiles();
        JavaSources java = new JavaSources(model);
        if (classes != null) {
            output.add(classes, java.classes());
        }
        if (validators != null) {
            JavaSources.Validators files = java.validators(validators.packageName());
            output.add(validators.sources(), files.sources());
            output.add(validators.resources(), files.resources());
            if (constants != null && !files.documents().isEmpty()) {
                output.add(constants.sources(), JavaSources.index(constants.packageName(), files));
            }
        }
        if (constants != null) {
            output.add(constants.sources(), java.constants(constants.packageName()));
        }
        if (docs != null) {
            output.add(docs, Pages.of(model));
        }
        for (Root root : roots) {
            if (jsonSchemaFolder != null) {
                output.add(
                        jsonSchemaFolder,
                        root.origin().stem() + ".schema.json",
                        JsonWriter.prettyBytes(root.whole().get()));
            }
            if (jsonSchemaFile != null) {
                if (!root.sole()) {
                    throw new FileSystemException(
                            jsonSchemaFile.toString(),
                            null,
                            "one file cannot hold " + roots.size() + " schemas; name one of them");
                }
                output.addNamed(
                        jsonSchemaFile, JsonWriter.prettyBytes(root.whole().get()));
            }
        }
        return output;
    }
}
