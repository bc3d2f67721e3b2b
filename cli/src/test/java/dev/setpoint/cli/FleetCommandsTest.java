package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The statuses and files of a fleet's rollout. The manual's page shows the same steps with their output. */
class FleetCommandsTest {
    private static final Path EXAMPLE = Committed.ROOT.resolve("examples/fleet");

    @TempDir
    Path folder;

    @Test
    void installCanaryUpgradeAndRollback() throws IOException {
        assertThat(instantiate("1.0.0", "--sites", EXAMPLE.resolve("sites.csv"), "--check")
                        .status())
                .isEqualTo(1);
        assertThat(folder).isEmptyDirectory();
        assertThat(instantiate("1.0.0", "--sites", EXAMPLE.resolve("sites.csv")).out())
                .contains("Skipped kiosk: ")
                .endsWith("4 new, 0 changed, 0 unchanged, 1 skipped.\n");
        assertThat(instantiate("1.0.0", "--check").status()).isZero();
        assertThat(publish()).endsWith("3 written, 0 unchanged.\n");
        byte[] first = Files.readAllBytes(folder.resolve("published/line-1/bundle.tar.gz"));

        assertThat(instantiate("1.1.0", "--only", "line-1").err()).contains("[parameter.missing]");
        assertThat(instantiate("1.1.0", "--only", "line-1", "--set", "keepImages=false")
                        .status())
                .isZero();
        assertThat(setpoint(
                                "validate",
                                "--together",
                                "--strict",
                                EXAMPLE.resolve("apps"),
                                EXAMPLE.resolve("devices"),
                                folder.resolve("fleet"))
                        .status())
                .isZero();
        assertThat(publish()).endsWith("1 written, 2 unchanged.\n");

        instantiate("1.1.0", "--set", "keepImages=false");
        assertThat(publish()).endsWith("2 written, 1 unchanged.\n");

        instantiate("1.0.0");
        assertThat(publish()).contains("version 3").endsWith("3 written, 0 unchanged.\n");
        assertThat(folder.resolve("published/line-1/bundle.tar.gz")).hasBinaryContent(first);
    }

    @Test
    void badCellWritesNothingAndShowsNoSecret() throws IOException {
        Path sites = Files.writeString(
                folder.resolve("sites.csv"),
                "device,line,framesPerSecond,password\nline-1,a,5,x\nline-2,b,900,hunter2\n");

        Run run = instantiate("1.0.0", "--sites", sites, "--set", "line=a");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("sites.csv:3:10: error").doesNotContain("hunter2");
        assertThat(folder.resolve("fleet")).doesNotExist();
    }

    @Test
    void badUsageExitsWithTwo() {
        assertThat(List.of(
                        setpoint(
                                "instantiate",
                                EXAMPLE.resolve("apps/flaw-finder-1.0.0.yaml"),
                                "--device",
                                EXAMPLE.resolve("devices")),
                        instantiate("1.0.0", "--id", "5f0c2b1e-7a43-4c9d-8e21-3b6a9d40c7f5"),
                        instantiate("1.0.0", "--only", "[a"),
                        setpoint(
                                "bundle",
                                folder,
                                "--out",
                                folder,
                                "--per-device",
                                "--previous",
                                EXAMPLE.resolve("devices/kiosk.json")),
                        setpoint("validate", EXAMPLE.resolve("apps"), "--client", "other"),
                        setpoint("render", EXAMPLE.resolve("apps"), "--client", "other")))
                .allSatisfy(run -> {
                    assertThat(run.status()).isEqualTo(2);
                    assertThat(run.err()).startsWith("setpoint: ").doesNotContain("a fault in Setpoint");
                });
    }

    private String publish() {
        return setpoint("bundle", folder.resolve("fleet"), "--out", folder.resolve("published"), "--per-device")
                .out();
    }

    private Run instantiate(String version, Object... more) {
        Stream<Object> usual = Stream.of(
                "instantiate",
                EXAMPLE.resolve("apps/flaw-finder-" + version + ".yaml"),
                "--device",
                EXAMPLE.resolve("devices"),
                "--out",
                folder.resolve("fleet"));
        return setpoint(Stream.concat(usual, Stream.of(more)).toArray());
    }
}
