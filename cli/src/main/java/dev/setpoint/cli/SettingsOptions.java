package dev.setpoint.cli;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Report;
import dev.setpoint.validator.spi.settings.LoadedSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which {@code .setpoint.yaml} counts. */
final class SettingsOptions {
    /** The command line adds to these, and replaces any other. */
    private static final Set<String> ADDED_UP = Set.of("--ignore", "--exclude");

    @Option(
            names = "--config",
            paramLabel = "FILE",
            order = 81,
            description = "Take options from this file, and not from the nearest .setpoint.yaml.")
    @Nullable
    Path file;

    @Option(names = "--no-config", order = 82, description = "Take no options from a file.")
    boolean none;

    /** Returns the settings, less those that the command line has an option for. */
    Checked<LoadedSettings> read(Set<String> givenOptions) throws IOException {
        if (none && file != null) {
            throw new CannotRun("--config does not go with --no-config");
        }
        if (none) {
            return Checked.of(LoadedSettings.NONE, Report.EMPTY);
        }
        Checked<LoadedSettings> settings = file != null ? LoadedSettings.read(file) : LoadedSettings.find(Path.of(""));
        return settings.map(read -> read.file().isEmpty() ? read : read.without(keysOf(givenOptions)));
    }

    /** The key of {@code --max-depth} is {@code maxDepth}. */
    private static List<String> keysOf(Set<String> options) {
        return options.stream()
                .filter(name -> !ADDED_UP.contains(name))
                .map(name -> Pattern.compile("-(.)")
                        .matcher(name.substring(2))
                        .replaceAll(dash -> dash.group(1).toUpperCase(Locale.ROOT)))
                .toList();
    }
}
