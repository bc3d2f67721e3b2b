package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.SchemaOrigin;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Names schemas so that each has one name, whichever root imports it and wherever the project lies. */
public record SchemaOrigins(Path sourceFolder) {
    private static final String CLASS_PATH = "classpath:";

    public SchemaOrigin of(Path file) {
        Path folder = sourceFolder.toAbsolutePath().normalize();
        String name = folder.relativize(file.toAbsolutePath().normalize()).toString();
        return new SchemaOrigin(
                name.replace(File.separatorChar, '/'),
                sourceFolder.resolve(name).normalize());
    }

    /** Returns the schema that the compiler, working from a root, has called so. */
    SchemaOrigin resolve(SchemaOrigin root, String written) {
        if (written.startsWith(CLASS_PATH)) {
            return new SchemaOrigin(written.substring(CLASS_PATH.length()), null);
        }
        Path rootFile = root.file();
        return rootFile != null && isFileBeside(rootFile, written)
                ? of(rootFile.resolveSibling(written))
                : new SchemaOrigin(written, null);
    }

    private static boolean isFileBeside(Path file, String name) {
        try {
            return Files.isRegularFile(file.resolveSibling(name));
        } catch (InvalidPathException importName) {
            return false;
        }
    }
}
