package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs on what a whole repository or a pipeline holds, beside the documents that Setpoint knows. */
class RepositoryTest {
    private static final String CONFIG = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: site}\n";
    private static final String DEFINITION =
            "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: fans.example.com}\n";
    private static final String MANIFEST = "apiVersion: v1\nconfigs: {site: x}\n";

    @TempDir
    Path folder;

    @Test
    void chartIsSkippedAndCountedOnce() throws IOException {
        write("state.yaml", MANIFEST);
        write("charts/web/Chart.yaml", "name: web");
        write("charts/web/values.yaml", "");
        Path template = write("charts/web/templates/pod.yaml", "{{- if .Values.on }}\nkind: Pod\n{{- end }}\n");

        assertThat(setpoint("validate", folder).out())
                .isEqualTo("1 document checked (1 skipped: no known format): 0 errors, 0 warnings\n");
        assertThat(setpoint("render", folder).status()).isZero();
        assertThat(setpoint("validate", folder.resolve("charts/web")).out()).contains("[document.none]");
        assertThat(setpoint("validate", template).status()).isOne();
    }

    @Test
    void emptyFileOutsideAChartIsAnError() throws IOException {
        write("state.yaml", MANIFEST);
        write("redirected.yaml", "");

        assertThat(setpoint("validate", folder).out()).contains("redirected.yaml:1:1: error");
    }

    @Test
    void streamMayHoldObjectsOfOtherKinds() {
        String list = "apiVersion: v1\nkind: List\nitems:\n-\n" + DEFINITION.indent(2) + "-\n" + CONFIG.indent(2);

        for (String stream : List.of(DEFINITION + "---\n" + CONFIG, list)) {
            assertThat(Run.withInput(stream, "validate", "-").out()).startsWith("1 document checked (1 skipped");
            assertThat(Run.withInput(stream, "render", "-").out()).contains("kind: ConfigMap");
        }
        assertThat(Run.withInput(DEFINITION, "validate", "-").out()).contains("[document.unrecognised]");
        assertThat(Run.withInput(CONFIG + "---\nname: x\n", "validate", "-").out())
                .contains("[document.unrecognised]");
        assertThat(Run.withInput(DEFINITION + "---\n" + CONFIG.replace("Map", "Mpa"), "validate", "-")
                        .out())
                .contains("`ConfigMpa`");
    }

    @Test
    void mistypedRuleGetsANote() throws IOException {
        Run run = Run.withInput(MANIFEST, "validate", "-", "--ignore", "field.unknwon,value.type");

        assertThat(run.status()).isZero();
        assertThat(run.err())
                .isEqualTo("setpoint: --ignore names an unknown rule `field.unknwon`; did you mean `field.unknown`?\n");
    }

    @Test
    void ruleOfTheUsersSchemaGetsNoNote() throws IOException {
        Path schema = write("s.yaml", """
                id: https://example.com/s
                name: s
                imports: [linkml:types]
                classes:
                  Fan:
                    attributes:
                      rpm: {range: integer, maximum_value: 9, annotations: {rule_id: fan.too-fast}}
                """);

        Run run = Run.withInput("rpm: 10", "validate", "-", "--schema", schema, "--ignore", "fan.too-fast");

        assertThat(run).isEqualTo(new Run(0, "1 document checked: 0 errors, 0 warnings\n", ""));
    }

    @Test
    void jsonEscapesWhatATerminalWouldObey() {
        Run run = Run.withInput(MANIFEST + "\"a\\x9b\\x7f\\u2028\": 1\n", "validate", "-", "--format", "json");

        assertThat(run.out())
                .containsIgnoringCase("\"pointer\":\"/a\\u009b\\u007f\\u2028\"")
                .matches("[ -~]+\n");
    }

    @Test
    void readerThatLeavesEarlyIsNoFailure() {
        assertThat(errorsIfOutputFails("Broken pipe")).isEmpty();
        assertThat(errorsIfOutputFails("No space left on device")).contains("could not write to standard output");
    }

    @Test
    void eachOfManyUnmetExpectationsIsReported() throws IOException {
        write("invalid/a.yaml", "# expect: value.type\n".repeat(20_000) + MANIFEST);

        assertThat(setpoint("test", folder).out())
                .contains("is expected on line 20001")
                .endsWith("20000 errors, 0 warnings\n");
    }

    private static String errorsIfOutputFails(String reason) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(reason);
            }
        };
        Main.run(List.of("explain", "field.unknown"), InputStream.nullInputStream(), failing, err);
        return err.toString(StandardCharsets.UTF_8);
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }
}
