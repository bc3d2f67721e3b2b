package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvertInPlaceTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("setpoint.root"), "examples");

    @TempDir
    Path folder;

    @Test
    void commentsAnchorsLineEndsAndTheEncodingStay() throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), """
                \uFEFF# Line 3
                apiVersion: 'v0.1' # old
                workloads:
                  web:
                    agent: &agent gateway
                    runtime:   podman
                    runtimeConfig: "image: i # no comment"
                    dependencies: # none yet
                    tags: &tags # for billing
                      # Ask them first.
                      - key: owner
                        value: Ops # since May
                  api: {agent: *agent, runtime: podman, runtimeConfig: "image: i", tags: *tags}
                """.replace("\n", "\r\n"), StandardCharsets.UTF_16BE);

        assertThat(setpoint("convert", file, "--to", "v1", "--in-place").status())
                .isZero();

        assertThat(Files.readString(file, StandardCharsets.UTF_16BE)).isEqualTo("""
                \uFEFF# Line 3
                apiVersion: 'v1' # old
                workloads:
                  web:
                    agent: &agent gateway
                    runtime:   podman
                    runtimeConfig: "image: i # no comment"
                    # none yet
                    # Ask them first.
                    # since May
                    tags: &tags # for billing
                      owner: Ops
                  api: {agent: *agent, runtime: podman, runtimeConfig: "image: i", tags: *tags}
                """.replace("\n", "\r\n"));
    }

    @ParameterizedTest
    @CsvSource({"margo/valid/helm-pr1.yaml, rc3, pr1", "akri/valid/configuration.yaml, split, combined"})
    void aFileHoldsWhatConvertPrintsThereAndBack(String example, String there, String back) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.yaml"),
                Files.readString(EXAMPLES.resolve(example)).replace("kind:", "# mine\nkind:"));
        for (String target : List.of(there, back)) {
            String printed = setpoint("convert", file, "--to", target, "--device-id", "d1")
                    .out();
            List<String> comments = commentsOf(file);

            assertThat(setpoint("convert", file, "--to", target, "--device-id", "d1", "--in-place")
                            .status())
                    .isZero();

            assertThat(dataOf(Document.read(file))).isEqualTo(dataOf(Document.of(printed, "printed")));
            assertThat(commentsOf(file))
                    .containsExactlyInAnyOrderElementsOf(comments)
                    .contains("# mine");
        }
    }

    @Test
    void jsonStaysJsonAndAFaultyFileKeepsAllFromBeingWritten() throws IOException {
        Path json = Files.writeString(folder.resolve("a.json"), "{\"apiVersion\": \"v0.1\", \"configs\": {}}");
        Path faulty = Files.writeString(folder.resolve("b.yaml"), "{apiVersion: v0.1, configs: {a: 1}}");

        assertThat(setpoint("convert", folder, "--to", "v1", "--in-place").status())
                .isEqualTo(1);
        assertThat(json).content().contains("v0.1");
        Files.delete(faulty);
        assertThat(setpoint("convert", folder, "--to", "v1", "--in-place").status())
                .isZero();
        assertThat(json).hasContent("{\"apiVersion\": \"v1\", \"configs\": {}}");
    }

    private static List<String> commentsOf(Path file) throws IOException {
        return Files.readString(file)
                .lines()
                .filter(line -> line.contains("# "))
                .map(line -> line.substring(line.indexOf("# ")))
                .toList();
    }

    private static List<Object> dataOf(Document document) {
        return document.split().stream()
                .map(part -> part.bind(Object.class).orElseThrow())
                .toList();
    }
}
