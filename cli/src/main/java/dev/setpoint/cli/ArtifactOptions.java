package dev.setpoint.cli;

import dev.setpoint.schema.spi.options.ComponentPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The charts and Compose packages that parameters are checked against. */
final class ArtifactOptions {
    @Option(
            names = "--artifact",
            paramLabel = "COMPONENT=PATH",
            order = 20,
            description = "A component's chart or Compose package, to check its parameters against. Repeatable.")
    List<String> given = new ArrayList<>();

    @Option(
            names = "--artifacts",
            paramLabel = "DIR",
            order = 21,
            description = "The same for every component, from the folder that pull wrote.")
    @Nullable
    Path folder;

    boolean isAnyGiven() {
        return !given.isEmpty() || folder != null;
    }

    /** Hands the options to a builder of the library. */
    void passTo(BiConsumer<String, Path> artifact, Consumer<Path> artifacts) throws IOException {
        for (Map.Entry<String, Path> entry :
                CannotRun.ifRefused(() -> ComponentPaths.parse(given)).entrySet()) {
            artifact.accept(entry.getKey(), existing(entry.getValue()));
        }
        if (folder != null) {
            artifacts.accept(existing(folder));
        }
    }

    private static Path existing(Path path) throws NoSuchFileException {
        if (!Files.exists(path)) {
            throw new NoSuchFileException(path.toString());
        }
        return path;
    }
}
