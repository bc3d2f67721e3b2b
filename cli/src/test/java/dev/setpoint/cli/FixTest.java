package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixTest {
    private static final String DEPLOYMENT = """
            # The historian.
            apiVersion: application.margo.org/v1alpha1
            kind: ApplicationDeployment
            metadata:
              name: 1.10 # a version
              namespace: 'plant'
              annotations: {applicationId: com-example-historian, id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90}
            spec:
              parameters:
                level:
                  value: &level info
                  targets: [{pointer: log.level, components: ["histroian"]}]
              deploymentProfile:
                type: helm.v3
                components:
                  - name: historian
                    properties:
                      repositry:   oci://registry.example.com/charts/historian
                      revision: 1.0.0
            """.replace("\n", "\r\n");

    private static final String SCHEMA = """
            {"additionalProperties": false, "required": ["port"], "properties": {
              "port": {"type": "integer"}, "mode": {"enum": ["fast", "last", "careful"]}, "size": {"type": ["number", "string"]},
              "version": {"type": "string"}, "password": {"type": "string"}, "label": {"type": "string", "maxLength": 3}}}""";

    @TempDir
    Path folder;

    @Test
    void oneRunMendsADeploymentAndChangesNoOtherByte() throws IOException {
        Path file = write("a.yaml", DEPLOYMENT);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));

        assertThat(setpoint("validate", file, "--fix").status()).isZero();

        assertThat(Files.readString(file))
                .isEqualTo(DEPLOYMENT
                        .replace("1.10", "\"1.10\"")
                        .replace("histroian", "historian")
                        .replace("repositry", "repository"));
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
    }

    @Test
    void oneReadOnlyFileStopsTheRunBeforeAnyIsChanged() throws IOException {
        Path first = write("a.yaml", DEPLOYMENT);
        Files.setPosixFilePermissions(write("b.yaml", DEPLOYMENT), PosixFilePermissions.fromString("r--r--r--"));

        Run run = setpoint("validate", folder, "--fix");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("b.yaml: the file is read-only");
        assertThat(Files.readString(first)).isEqualTo(DEPLOYMENT);
    }

    @Test
    void aWordInATableIsFixed() throws IOException {
        Path file = write("a.csv", "prot,mode\r\n1,carefull\r\n2,fast\r\n");

        setpoint("validate", file, "--schema", write("schema.json", SCHEMA), "--fix");

        assertThat(Files.readString(file)).isEqualTo("port,mode\r\n1,careful\r\n2,fast\r\n");
    }

    @Test
    void aDiffWritesNothing() throws IOException {
        Path file = write("a.yaml", DEPLOYMENT);

        Run run = setpoint("validate", file, "--fix", "--diff");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .startsWith("--- " + file)
                .contains("@@ -5 +5 @@\n-  name: 1.10 # a version\r\n+  name: \"1.10\" # a version\r\n");
        assertThat(Files.readString(file)).isEqualTo(DEPLOYMENT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            a.json ; {"Port": 1, "mode": "carefull",}  ; {"port": 1, "mode": "careful"}
            a.yaml ; {port: "80", version: 2}          ; {port: 80, version: "2"}
            a.yaml ; {port: 1, verison: 1.10}          ; {port: 1, version: "1.10"}
            a.yaml ; {port: 1, version: no}            ; {port: 1, version: "no"}
            a.yaml ; {port: 1, mode: past}             ; {port: 1, mode: past}
            a.yaml ; {port: 1, size: 1.10}             ; {port: 1, size: 1.10}
            a.yaml ; {port: 1, prot: 2}                ; {port: 1, prot: 2}
            a.yaml ; {prot: 1, lable: too long}        ; {port: 1, lable: too long}
            a.yaml ; {mode: fast}                      ; {mode: fast}
            """)
    void underASchemaOnlyWhatHasOneRightAnswerIsFixed(String name, String before, String after) throws IOException {
        Path file = write(name, before);

        setpoint("validate", file, "--schema", write("schema.json", SCHEMA), "--fix");

        assertThat(file).hasContent(after);
    }

    @Test
    void manyFixesThatWouldEachAddAnErrorAreLeftOutAtOnce() throws IOException {
        String items = "- prot: 1\n  lable: too long\n".repeat(1000);
        Path file = write("a.yaml", items);

        setpoint("validate", file, "--schema", write("schema.json", "{\"items\": " + SCHEMA + "}"), "--fix");

        assertThat(file).hasContent(items.replace("prot", "port"));
    }

    @Test
    void jsonAndSarifOfferEveryAnswer() throws IOException {
        Path file = write("a.yaml", "mode: past\n");
        Path schema = write("schema.json", SCHEMA);

        assertThat(setpoint("validate", file, "--schema", schema, "--format", "json")
                        .out())
                .contains("""
                "fixes":[{"title":"add `port`","automatic":false,"edits":[{"line":1,"column":11,"endLine":1,"endColumn":11,"text":"\\nport: 0"}]}]""", "\"text\":\"fast\"", "\"text\":\"last\"");
        assertThat(setpoint("validate", file, "--schema", schema, "--format", "sarif")
                        .out())
                .containsIgnoringWhitespaces("""
                "replacements": [{"deletedRegion": {"startLine": 1, "startColumn": 7, "endLine": 1, "endColumn": 11},
                                  "insertedContent": {"text": "last"}}]""");
    }

    @Test
    void aSecretIsQuotedWithoutBeingShown() throws IOException {
        Path file = write("a.yaml", "port: 1\npassword: 271828.10\n");
        Path schema = write("schema.json", SCHEMA);

        assertThat(setpoint("validate", file, "--schema", schema, "--format", "json")
                        .out())
                .contains("quote it")
                .doesNotContain("271828");
        assertThat(setpoint("validate", file, "--schema", schema, "--fix", "--diff")
                        .out())
                .contains("line 2")
                .doesNotContain("271828");
        assertThat(setpoint("validate", file, "--schema", schema, "--fix").status())
                .isZero();
    }

    @Test
    void aKeyInTextThatHoldsYamlIsFixed() throws IOException {
        String manifest = """
                apiVersion: v1
                workloads:
                  a: {agent: a, runtime: podman, runtimeConfig: "  {\\"commandArgs\\": [], imgae: i}"}
                  b:
                    agent: a
                    runtime: podman
                    runtimeConfig: |
                      commandArgs: []
                      imgae: i
                """;
        Path file = write("a.yaml", manifest);

        setpoint("validate", file, "--fix");

        assertThat(file).hasContent(manifest.replace("imgae", "image"));
    }

    @Test
    void aLinkmlSchemaAndItsImportAreFixed() throws IOException {
        String main = """
                id: https://example.com/main
                name: main
                imports: [linkml:types, parts]
                classes:
                  Pump:
                    is_a: Machien # the base
                    slots: [sped]
                """;
        String parts = """
                id: https://example.com/parts
                name: parts
                classes: {Machine: {descripton: Anything that runs.}}
                slots: {speed: {range: 'intger'}}
                """;
        write("main.yaml", main);
        write("parts.yaml", parts);

        assertThat(setpoint("lint", folder, "--fix").status()).isZero();

        assertThat(folder.resolve("main.yaml"))
                .hasContent(main.replace("Machien", "Machine").replace("sped", "speed"));
        assertThat(folder.resolve("parts.yaml"))
                .hasContent(parts.replace("descripton", "description").replace("intger", "integer"));
    }

    @Test
    void validatePassesANamedSchemaOnToLint() throws IOException {
        String schema =
                "id: https://example.com/a\nname: a\nimports: [linkml:types]\nslots: {speed: {range: intger}}\n";
        Path file = write("a.yaml", schema);

        Run run = setpoint("validate", file, write("b.yaml", DEPLOYMENT), "--fix");

        assertThat(run.status()).as(run.out()).isZero();
        assertThat(file).hasContent(schema.replace("intger", "integer"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            prot     ; port      ; `{apiVersion: v1, configs: {site: {port: "1"}}, workloads: {a: {agent: a, runtime: podman, configs: {s: site}, runtimeConfig: "image: a:{{s.prot}}"}}}`
            lokup    ; lookup    ; `{apiVersion: v1, configs: {site: {port: "1"}}, workloads: {a: {agent: a, runtime: podman, configs: {s: site}, runtimeConfig: 'image: a:{{lokup s "port"}}'}}}`
            KERNLE   ; KERNEL    ; `{apiVersion: akri.sh/v0, kind: Configuration, metadata: {name: a}, spec: {discoveryHandler: {name: udev, discoveryDetails: "udevRules: ['TAG==\\"a\\", KERNLE==\\"b\\"']"}}}`
            name: dtaa ; name: data ; `{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {volumes: [{name: data, emptyDir: {}}], containers: [{name: a, image: "a:1", volumeMounts: [{name: dtaa, mountPath: /a}]}]}}`
            """)
    void aNameInATemplateARuleOrAMountIsFixed(String wrong, String right, String text) throws IOException {
        Path file = write("a.yaml", text);

        Run run = setpoint("validate", file, "--fix");

        assertThat(file).as(run.out()).hasContent(text.replace(wrong, right));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
