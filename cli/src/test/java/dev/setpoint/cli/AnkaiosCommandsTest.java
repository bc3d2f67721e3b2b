package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnkaiosCommandsTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("setpoint.root"), "examples", "ankaios");
    private static final Path NEW_PORT = EXAMPLES.resolve("updates/new-port.yaml");

    @TempDir
    Path folder;

    private Path live;
    private String original;

    @BeforeEach
    void copyTheExample() throws IOException {
        live = Files.copy(EXAMPLES.resolve("valid/web-server.yaml"), folder.resolve("live state.yaml"));
        original = Files.readString(live);
    }

    @Test
    void aMaskedPlanWritesTheStateWithItsTemplates() throws IOException {
        Run run = setpoint(
                "plan",
                live,
                NEW_PORT,
                "--mask",
                "desiredState.configs.site.port",
                "--write",
                live,
                "--format",
                "json");

        assertThat(run.status()).isZero();
        assertThat(run.out()).containsOnlyOnce("kind").containsIgnoringWhitespaces("""
                {"changes": [{"action": "update", "kind": "Workload", "name": "web", "fields": ["/runtimeConfig"],""");
        assertThat(live).content().contains("port: \"9090\"", "{{c1.port}}", "Line 3 is running");
    }

    @Test
    void anAgentOptionPutsEveryAppliedWorkloadOnThatAgent() throws IOException {
        Path manifest = Files.writeString(folder.resolve("new.yaml"), """
                apiVersion: v0.1
                workloads:
                  none:
                    runtime: podman
                    runtimeConfig: "image: i"
                    dependencies:
                  own: {agent: other, runtime: podman, runtimeConfig: "image: i"}
                """);

        assertThat(setpoint("validate", manifest).out()).contains("give that name with `--agent`");
        assertThat(setpoint("validate", manifest, "--agent", "edge").status()).isZero();
        assertThat(setpoint("validate", manifest, "--agent", "an edge").status())
                .isEqualTo(2);
        assertThat(setpoint("render", manifest, "--agent", "edge").out().lines())
                .filteredOn(line -> line.contains("agent:"))
                .containsExactly("      agent: edge", "      agent: edge");
        assertThat(setpoint("convert", manifest, "--to", "v1", "--agent", "edge")
                        .out())
                .contains("agent: other")
                .doesNotContain("edge", "dependencies");
        assertThat(setpoint("plan", live, manifest, "--merge", "--agent", "edge", "--write", live)
                        .out())
                .contains("2 to add, 0 to update");
        assertThat(live).content().contains("agent: gateway", "agent: edge").doesNotContain("agent: other");
    }

    @Test
    void aRejectedUpdateWritesNothing() {
        Run run = setpoint("plan", live, NEW_PORT, "--merge", "--write", live);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("`c1.text` does not resolve: `c1` has no key `text`");
        assertThat(live).hasContent(original);
    }

    @Test
    void mergeAndMaskExcludeEachOther() {
        assertThat(setpoint("plan", live, NEW_PORT, "--merge", "--mask", "desiredState"))
                .isEqualTo(new Run(
                        2, "", "setpoint: --merge works out the masks itself, so it does not go with --mask\n"));
    }

    @Test
    void configsAreListedInOrder() {
        assertThat(setpoint("config", "list", live)).isEqualTo(new Run(0, "assets\nold-site\nsite\n", ""));
    }

    @Test
    void deletingPrintsTheStateOrWritesItInTheFormOfTheFileName() {
        Path json = folder.resolve("state.json");

        assertThat(setpoint("config", "delete", live, "old-site").out())
                .isEqualTo(original.substring(0, original.indexOf("  old-site:")));
        assertThat(setpoint("config", "delete", live, "old-site", "--write", json))
                .isEqualTo(new Run(0, "", ""));
        assertThat(setpoint("config", "list", json).out()).isEqualTo("assets\nsite\n");
    }

    @Test
    void oneKeyInUseRejectsTheWholeDeletion() {
        assertThat(setpoint("config", "delete", live, "old-site", "site", "--write", live)
                        .status())
                .isEqualTo(1);
        assertThat(live).hasContent(original);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'live\\ state.yaml' ''                    | assets old-site site
            '"live state.yaml"' ol                    | old-site
            --write = out.yaml 'live\\ state.yaml' site '' | assets old-site
            '$(touch ran)' ''                         |
            """, quoteCharacter = '`')
    void completionOffersTheKeysOfTheFile(String words, String offered) throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/bin/bash")));
        Files.writeString(
                folder.resolve("completion.sh"), setpoint("completion").out());
        Files.writeString(
                folder.resolve("keys"), setpoint("config", "list", live).out());
        String script = """
                source completion.sh
                setpoint() { [[ $* == 'config list -- live state.yaml' ]] && cat keys; }
                COMP_WORDS=(setpoint config delete %s)
                COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _complete_setpoint_documents
                echo -n "${COMPREPLY[*]}"
                """.formatted(words);

        Process bash = new ProcessBuilder("/bin/bash", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(bash.getInputStream()).hasContent(offered == null ? "" : offered);
        assertThat(folder.resolve("ran")).doesNotExist();
    }
}
