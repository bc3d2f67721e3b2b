package dev.setpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
    /** A command that stopped early would load too few classes, and only the start-up time would show it. */
    @Test
    void eachCommandRunsToItsEnd(@TempDir Path scratch) {
        Path samples = Path.of("src/main/dist/rehearsal");
        for (List<String> command : Rehearsal.commands(samples, scratch)) {
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            boolean faulty = command.contains(samples.resolve("faulty").toString());

            int status = Main.run(command, InputStream.nullInputStream(), output, output);

            assertThat(status).as("%s: %s", command, output).isEqualTo(faulty ? Exit.FINDINGS : Exit.OK);
        }
    }
}
