package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands' output and exit statuses. What they work out is tested in the planner. */
class RolloutCommandsTest {
    private static final Path EXAMPLE = Path.of(System.getProperty("setpoint.root"), "examples", "rollout");
    private static final String ID = "5f0c2b1e-7a43-4c9d-8e21-3b6a9d40c7f5";

    @TempDir
    Path folder;

    private String text;
    private Path deployment;
    private Path empty;

    @BeforeEach
    void instantiateTheExample() throws IOException {
        text = instantiate("--id", ID).out();
        deployment = Files.writeString(folder.resolve("deployment.yaml"), text);
        empty = Files.createDirectory(folder.resolve("empty"));
    }

    @Test
    void planIsGroupedByDeviceAndShowsNoSecret() {
        Run run = Run.withInput(text.replace("press-shop-1", "paint-shop"), "plan", deployment, "-");

        assertThat(run.status()).isZero();
        assertThat(run.out()
                        .lines()
                        .filter(line -> !line.matches(".*/(re|site|sampling|store/).*: .*"))
                        .map(line -> line.replaceFirst(" of .*", "")))
                .containsExactly(
                        "device paint-shop",
                        "  + add HelmRelease " + ID + "/store",
                        "      + /values/auth/password: (secret)",
                        "  + add HelmRelease " + ID + "/analyser",
                        "",
                        "device press-shop-1",
                        "  - remove HelmRelease " + ID + "/store",
                        "      - /values/auth/password: (secret)",
                        "  - remove HelmRelease " + ID + "/analyser",
                        "",
                        "Plan: 2 to add, 0 to update, 2 to remove.");
        assertThat(run.out()).doesNotContain("change-me");
    }

    @Test
    void planShowsATextOfSeveralLinesLineByLine() throws IOException {
        Files.writeString(deployment, text.replace("press-3", "\"a\\nb\\nc\\n\""));

        Run run = Run.withInput(text.replace("press-3", "\"a\\n\\e[2J\\nc\\n\""), "plan", deployment, "-");

        assertThat(run.out()).contains("""
                      ~ /values/site/line:
                            a
                          - b
                          + \\u001B[2J
                            c

                Plan:""");
    }

    @Test
    void emptyFolderIsTheEmptyStateButNotOnBothSides() {
        assertThat(setpoint("plan", empty, deployment).out()).endsWith("Plan: 2 to add, 0 to update, 0 to remove.\n");
        assertThat(setpoint("plan", deployment, empty).out()).endsWith("Plan: 0 to add, 0 to update, 2 to remove.\n");
        assertThat(setpoint("plan", empty, empty).status()).isEqualTo(1);
        assertThat(setpoint("render", empty).status()).isEqualTo(1);
    }

    @Test
    void errorWritesNothingAndUnderJsonPrintsTheFindings() {
        Path out = folder.resolve("out");
        String broken = text.replace("revision", "revison");

        Run render = Run.withInput(broken, "render", "-", "--out", out, "--format", "json");
        Run bundle = Run.withInput(broken, "bundle", "-", "--out", out);

        assertThat(List.of(render.status(), bundle.status())).containsOnly(1);
        assertThat(render.out()).contains("\"findings\"", "field.unknown");
        assertThat(bundle.out()).isEmpty();
        assertThat(bundle.err()).contains("[field.unknown]");
        assertThat(out).doesNotExist();
    }

    @Test
    void renderPrintsTheUnitsAndWritesTheirFiles() {
        Run run = setpoint("render", deployment, "--out", folder.resolve("out"));

        assertThat(run.out()).startsWith("units:\n  - kind: HelmRelease\n");
        assertThat(folder.resolve("out/" + ID + "/store/values.yaml")).hasContent("auth:\n  password: change-me\n");
    }

    @Test
    void bundleSaysWhenItStartsAFoldersVersionsAgain() {
        Path out = folder.resolve("out");
        setpoint("bundle", deployment, "--out", out);

        assertThat(setpoint("bundle", deployment, "--out", out).err()).isEmpty();
        assertThat(setpoint("bundle", deployment, "--out", out, "--previous", out.resolve("manifest.json")))
                .isEqualTo(new Run(0, "Wrote manifest version 2 with 1 deployment to " + out + ".\n", ""));
        assertThat(setpoint("bundle", deployment, "--out", out).err()).contains("will refuse version 1");
    }

    @Test
    void badUsageExitsWithTwoAndRepeatsNoValue() {
        assertThat(instantiate("--set", "hunter2")).isEqualTo(new Run(2, "", "setpoint: --set takes NAME=VALUE\n"));
        assertThat(List.of(
                        instantiate("--id", "1-1-1-1-1"),
                        setpoint("convert", deployment, "--to", "rc9"),
                        setpoint("plan", "-", "-"),
                        setpoint("plan", deployment, folder.resolve("absent")),
                        setpoint("render", deployment, "--out", deployment),
                        setpoint("bundle", deployment, "--out", empty, "--url-prefix", "no url"),
                        setpoint("verify", deployment)))
                .allSatisfy(run -> {
                    assertThat(run.status()).isEqualTo(2);
                    assertThat(run.out()).isEmpty();
                    assertThat(run.err()).startsWith("setpoint: ").doesNotContain("a fault in Setpoint");
                });
    }

    private static Run instantiate(Object... more) {
        Stream<Object> usual = Stream.of(
                "instantiate",
                EXAMPLE.resolve("margo.yaml"),
                "--device",
                EXAMPLE.resolve("device.json"),
                "--values",
                EXAMPLE.resolve("site.yaml"));
        return setpoint(Stream.concat(usual, Stream.of(more)).toArray());
    }
}
