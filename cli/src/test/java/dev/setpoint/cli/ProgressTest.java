package dev.setpoint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.cli.internal.output.Progress;
import dev.setpoint.cli.internal.output.Screen;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgressTest {
    private static final String FILE = "../examples/margo/valid/helm-pr1.yaml";
    private static final Duration SLOW = Duration.ofSeconds(1);

    @ParameterizedTest
    @ValueSource(strings = {"validate", "validate --together", "render", "plan " + FILE, "convert --to pr1"})
    void longRunCountsFilesAndClearsTheLine(String command) {
        assertThat(standardError(command, true, SLOW))
                .startsWith("\r\033[K1 file read…")
                .endsWith("read…\r\033[K");
    }

    @Test
    void shortPipedAndQuietRunsShowNothing() {
        assertThat(standardError("validate", true, Duration.ofMillis(1))).isEmpty();
        assertThat(standardError("validate", false, SLOW)).isEmpty();
        assertThat(standardError("validate --quiet", true, SLOW)).isEmpty();
    }

    private static String standardError(String command, boolean isTerminal, Duration tick) {
        var bytes = new ByteArrayOutputStream();
        var err = new Screen(bytes, isTerminal, false);
        var out = new Screen(OutputStream.nullOutputStream(), false, false);
        var clock = new AtomicLong();
        var progress = new Progress(err, () -> clock.addAndGet(tick.toNanos()));

        int status = new Dispatcher(new Terminal(InputStream.nullInputStream(), out, err, progress))
                .run(List.of((command + " " + FILE).split(" ")));

        assertThat(status).isZero();
        return bytes.toString(UTF_8);
    }
}
