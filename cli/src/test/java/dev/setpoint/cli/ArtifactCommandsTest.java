package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArtifactCommandsTest {
    private static final Path EXAMPLE = Committed.ROOT.resolve("examples/rollout");
    private static final String CHART = "analyser=" + EXAMPLE.resolve("analyser");

    @TempDir
    Path folder;

    @Test
    void instantiateReportsInTheDescription() throws IOException {
        Path slip = changed(Files.readString(EXAMPLE.resolve("margo.yaml")), "sampling.hertz", "sampling.herz");

        Run run = instantiate(slip);

        assertThat(run.status()).isZero();
        assertThat(run.err()).startsWith(slip + ":40:19: warning: the chart `analyser` never reads `sampling.herz`");
        assertThat(instantiate(slip, "--out", folder.resolve("fleet")).err())
                .contains("never reads `sampling.herz` (on `press-shop-1`)");
    }

    @Test
    void planHoldsOnlyTheNewStateToTheArtifacts() throws IOException {
        String deployment = instantiate(EXAMPLE.resolve("margo.yaml")).out();
        Path current = Files.writeString(folder.resolve("current.yaml"), deployment);
        Path older = changed(deployment, "2.4.0", "2.3.0");

        assertThat(setpoint("plan", older, current, "--artifact", CHART).status())
                .isZero();
        assertThat(setpoint("plan", current, older, "--artifact", CHART).err()).contains("[chart.other-version]");
        assertThat(setpoint("render", older, "--artifact", CHART).err()).contains("[chart.other-version]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--artifact=analyser", "--artifact=analyser=missing", "--artifacts=missing"})
    void faultyOptionCannotRun(String option) {
        assertThat(setpoint("validate", EXAMPLE.resolve("margo.yaml"), option).status())
                .isEqualTo(2);
    }

    private Path changed(String text, String from, String to) throws IOException {
        return Files.writeString(folder.resolve("changed.yaml"), text.replace(from, to));
    }

    private static Run instantiate(Path description, Object... more) {
        Stream<Object> common = Stream.of(
                "instantiate",
                description,
                "--device",
                EXAMPLE.resolve("device.json"),
                "--values",
                EXAMPLE.resolve("site.yaml"),
                "--artifact",
                CHART);
        return setpoint(Stream.concat(common, Stream.of(more)).toArray());
    }
}
