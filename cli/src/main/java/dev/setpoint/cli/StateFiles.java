package dev.setpoint.cli;

import dev.setpoint.planner.ankaios.AnkaiosState;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.files.FileUpdate;
import dev.setpoint.schema.spi.report.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads and writes the file of an Ankaios state for the commands that change one. */
final class StateFiles {
    private static final int OTHERS_READ = 0004;

    private StateFiles() {}

    static Checked<AnkaiosState> read(Path file, InputOptions input, ConfigSizeOption configSize) throws IOException {
        return AnkaiosState.of(input.read(file), input.limits(), configSize.bytes);
    }

    /** Locks the file of {@code --write}, if there is one. That comes before the state is read, since it may be the same file. */
    static @Nullable FileUpdate open(@Nullable Path file) throws IOException {
        if (file != null && InputOptions.isStandardStream(file)) {
            throw new CannotRun("--write needs a file, not -");
        }
        return file == null ? null : FileUpdate.open(file);
    }

    static void write(AnkaiosState state, FileUpdate update) throws IOException {
        boolean json = update.file().toString().toLowerCase(Locale.ROOT).endsWith(".json");
        update.write(json ? state.toJson() : state.toYaml(), holdsSecret(state));
    }

    private static boolean holdsSecret(AnkaiosState state) {
        return Secrets.showsIn(state.toYaml())
                || state.render().files().stream()
                        .anyMatch(file -> (file.mode().orElse(OTHERS_READ) & OTHERS_READ) == 0);
    }
}
