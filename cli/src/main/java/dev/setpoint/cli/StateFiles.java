package dev.setpoint.cli;

import dev.setpoint.planner.ankaios.AnkaiosState;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.files.WholeFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;

/** Reads and writes the file of an Ankaios state for the commands that change one. */
final class StateFiles {
    private StateFiles() {}

    static Checked<AnkaiosState> read(Path file, InputOptions input, ConfigSizeOption configSize) throws IOException {
        return AnkaiosState.of(input.read(file), input.limits(), configSize.bytes);
    }

    static void write(AnkaiosState state, Path file) throws IOException {
        if (InputOptions.isStandardStream(file)) {
            throw new CannotRun("--write needs a file, not -");
        }
        boolean json = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        WholeFile.replace(file, (json ? state.toJson() : state.toYaml()).getBytes(StandardCharsets.UTF_8));
    }
}
