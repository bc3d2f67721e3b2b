package dev.setpoint.validator.settings;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Checker;
import dev.setpoint.validator.spi.settings.LoadedSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A project's {@code .setpoint.yaml}: the options of {@code validate}, and the schemas that some files are checked against.
 * Immutable and thread-safe.
 *
 * <pre>{@code
 * Checker checker = ProjectSettings.find(workspace).orElseThrow().checker().orElseThrow();
 * }</pre>
 */
public final class ProjectSettings {
    private final LoadedSettings settings;

    private ProjectSettings(LoadedSettings settings) {
        this.settings = settings;
    }

    /** Reads the {@code .setpoint.yaml} of a folder, or else of the nearest one above it. Without any, gives the defaults. */
    public static Checked<ProjectSettings> find(Path folder) throws IOException {
        return LoadedSettings.find(folder).map(ProjectSettings::new);
    }

    /** Reads a settings file of any name, and loads the schemas that it maps. An error in any of them fails it. */
    public static Checked<ProjectSettings> read(Path file) throws IOException {
        return LoadedSettings.read(file).map(ProjectSettings::new);
    }

    /** Returns the file that was read, if there was one. */
    public Optional<Path> file() {
        return settings.file();
    }

    /** Whether warnings should fail a run too. */
    public boolean isStrict() {
        return settings.strict();
    }

    /** Returns the checker that the settings describe. It fails if a file that they name does not exist. */
    public Checked<Checker> checker() throws IOException {
        return settings.checker();
    }
}
