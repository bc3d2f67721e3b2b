package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class SafeWritesTest {
    private static final String ID = "5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e1";
    private static final String NOT_OURS = "setpoint did not write this file";
    private static final String MANIFEST = """
            apiVersion: v1
            workloads:
              web:
                agent: line-3
                runtime: podman
                runtimeConfig: "image: nginx"
                files:
                  - {mountPoint: /etc/web.conf, data: "port = 80"}
            configs:
              a: "1"
              b: "2"
            """;
    private static final String POD = """
            apiVersion: v1
            kind: Pod
            metadata: {name: web}
            spec:
              containers:
                - {name: web, image: "nginx:1", env: [{name: COLOUR, value: blue}]}
            """;

    @TempDir
    Path folder;

    @Test
    void renderNeverReplacesItsInput() throws IOException {
        Path manifest = write("r/ankaios/manifest.yaml", MANIFEST);
        Path base = write("k/kubernetes/pod_web.yaml", POD);

        assertRefused(
                setpoint("render", manifest, "--out", folder.resolve("r")), manifest + ": this is one of the inputs");
        assertRefused(
                setpoint("render", folder.resolve("k"), "--out", folder.resolve("k")),
                base + ": this is one of the inputs");

        assertThat(manifest).hasContent(MANIFEST);
        assertThat(base).hasContent(POD);
        assertThat(folder.resolve("r/ankaios/files")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ankaios/manifest.yaml",
                "ankaios/files/web/etc/web.conf",
                "kubernetes/pod_web.yaml",
                ID + "1/web/values.yaml",
                ID + "2/web/.env"
            })
    void renderReplacesOnlyWhatItWrote(String path) throws IOException {
        Path theirs = write("theirs/" + path, "# Mine.\na: 1\n");
        assertRefused(
                setpoint("render", state("blue", "80"), "--out", folder.resolve("theirs")), theirs + ": " + NOT_OURS);
        assertThat(theirs).hasContent("# Mine.\na: 1\n");

        // The output lies among the inputs, and is not read back.
        Path out = folder.resolve("state/out");
        assertThat(setpoint("render", state("blue", "80"), "--out", out).status())
                .isZero();
        String before = Files.readString(out.resolve(path));
        assertThat(setpoint("render", state("green", "81"), "--out", out).status())
                .isZero();
        assertThat(Files.readString(out.resolve(path))).isNotEqualTo(before);
        assertThat(mode(out.resolve(path))).isEqualTo(mode(theirs));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ankaios/manifest.yaml",
                "ankaios/files/web/etc/web.conf",
                "kubernetes/pod_web.yaml",
                ID + "1/web/values.yaml",
                ID + "2/web/.env"
            })
    void fileWithASecretIsItsOwnersAlone(String path) throws IOException {
        Path out = folder.resolve("out");
        setpoint("render", state("blue", "80"), "--out", out);
        String link = "postgres://app:hunter2@db/x";

        assertThat(setpoint("render", state(link, link), "--out", out).status()).isZero();

        assertThat(mode(out.resolve(path))).isEqualTo("rw-------");
    }

    @Test
    void otherLoginsSurvive() throws IOException {
        Path deployment = write("d.yaml", deployment(1, "helm.v3", "blue"));
        Path credentials = Committed.ROOT.resolve("cli/src/test/resources/released/documents/margo-credentials.yaml");
        String logins = "{\n  \"auths\": {\n    \"other.example\": {\n      \"auth\": \"YTpi\"\n    }\n  }\n}\n";
        Path config = write("out/config.json", logins);
        Files.setPosixFilePermissions(config, PosixFilePermissions.fromString("rw-r--r--"));

        assertRefused(
                setpoint("render", deployment, "--credentials", credentials, "--out", config.getParent()), NOT_OURS);

        assertThat(config).hasContent(logins);
    }

    @ParameterizedTest
    @ValueSource(strings = {"manifest.json", "bundle.tar.gz", "deployments/" + ID + "1.yaml"})
    void bundleReplacesOnlyABundle(String path) throws IOException {
        Path theirs = write("out/" + path, "{\"name\":\"web app\"}");

        assertRefused(
                setpoint("bundle", write("d.yaml", deployment(1, "helm.v3", "x")), "--out", folder.resolve("out")),
                theirs + ": " + NOT_OURS);

        assertThat(theirs).hasContent("{\"name\":\"web app\"}");
    }

    @Test
    void bundleDoesNotReadEarlierBundlesBelowItsPaths() throws IOException {
        Path fleet = folder.resolve("fleet");
        Path deleted = write("fleet/a.yaml", deployment(1, "helm.v3", "x"));
        write("fleet/b.yaml", deployment(2, "helm.v3", "https://app:hunter2@example.com"));
        setpoint("bundle", fleet, "--out", fleet.resolve("v1"));
        setpoint("bundle", fleet, "--out", fleet.resolve("out"));
        Files.delete(deleted);

        assertThat(setpoint("bundle", fleet, "--out", fleet.resolve("out")).out())
                .contains("with 1 deployment ");

        assertThat(fleet.resolve("out/deployments").toFile().list()).containsExactly(ID + "2.yaml");
        assertThat(mode(fleet.resolve("out/deployments/" + ID + "2.yaml"))).isEqualTo("rw-------");
        assertThat(mode(fleet.resolve("out/bundle.tar.gz"))).isEqualTo("rw-------");
        assertThat(setpoint("bundle", fleet.resolve("v1"), "--out", folder.resolve("rollback"))
                        .out())
                .contains("with 2 deployments");
    }

    @Test
    void generateNeverWritesThroughALink() throws IOException {
        Path schema = write(
                "pump.json",
                "{\"title\": \"Pump\", \"type\": \"object\", \"properties\": {\"rpm\": {\"type\": \"integer\"}}}");
        Object[] command = {"generate", schema, "--java", folder.resolve("src"), "--package", "plant", "--validators"};
        assertThat(setpoint(command).status()).isZero();
        Path resource = folder.resolve("src/plant/PumpValidator.schema.json");
        Path victim = write("victim", "theirs");
        Files.delete(resource);
        Files.createSymbolicLink(resource, victim);

        assertRefused(setpoint(command), resource + ": a symbolic link is in the way");
        Files.move(victim, resource, StandardCopyOption.REPLACE_EXISTING);
        assertRefused(setpoint(command), resource + ": " + NOT_OURS);

        assertThat(resource).hasContent("theirs");
    }

    @Test
    void deletionsAtOnceAreAllKept() throws IOException {
        List<String> keys = IntStream.range(0, 6).mapToObj(i -> "key" + i).toList();
        Path live = write(
                "live.yaml",
                MANIFEST + keys.stream().map(key -> "  " + key + ": x\n").collect(Collectors.joining()));

        keys.stream()
                .map(key -> CompletableFuture.supplyAsync(
                        () -> setpoint("config", "delete", live, key, "--write", live),
                        task -> new Thread(task).start()))
                .toList()
                .forEach(run -> assertThat(run.join().status()).isZero());

        assertThat(live).hasContent(MANIFEST);
        assertThat(folder.toFile().list()).containsExactly("live.yaml");
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE", "UTF-16BE", "UTF-8"})
    void writeKeepsTheEncodingAndItsMark(Charset charset) throws IOException {
        Path live = Files.writeString(folder.resolve("live.yaml"), "\uFEFF" + MANIFEST + "  c: x\n", charset);

        assertThat(setpoint("config", "delete", live, "c", "--write", live).status())
                .isZero();

        assertThat(Files.readString(live, charset)).isEqualTo("\uFEFF" + MANIFEST);
    }

    @Test
    void writeLeavesAReadOnlyFile() throws IOException {
        Path live = write("live.yaml", MANIFEST);
        Files.setPosixFilePermissions(live, PosixFilePermissions.fromString("r--r--r--"));

        assertRefused(setpoint("config", "delete", live, "a", "--write", live), live + ": the file is read-only");

        assertThat(live).hasContent(MANIFEST);
    }

    @Test
    void newStateWithASecretIsItsOwnersAlone() throws IOException {
        Path live = write("live.yaml", MANIFEST + "  db: {password: hunter2}\n");

        setpoint("config", "delete", live, "a", "--write", folder.resolve("secret.yaml"));
        setpoint("config", "delete", live, "db", "--write", folder.resolve("plain.yaml"));

        assertThat(mode(folder.resolve("secret.yaml"))).isEqualTo("rw-------");
        assertThat(mode(folder.resolve("plain.yaml"))).isEqualTo(mode(live));
    }

    private Path state(String value, String port) throws IOException {
        write("state/ankaios.yaml", MANIFEST.replace("80", port));
        write("state/pod.yaml", POD.replace("blue", '"' + value + '"'));
        write("state/helm.yaml", deployment(1, "helm.v3", value));
        return write("state/compose.yaml", deployment(2, "compose", value)).getParent();
    }

    private static String deployment(int number, String type, String value) {
        return """
                apiVersion: application.margo.org/v1alpha1
                kind: ApplicationDeployment
                metadata:
                  name: web
                  namespace: plant
                  annotations: {applicationId: com-example-web, id: %s}
                spec:
                  parameters:
                    colour: {value: "%s", targets: [{pointer: COLOUR, components: [web]}]}
                  deploymentProfile:
                    type: %s
                    components:
                      - name: web
                        properties: {%s}
                """.formatted(
                        ID + number,
                        value,
                        type,
                        type.equals("compose")
                                ? "packageLocation: \"https://example.com/web.tar.gz\""
                                : "repository: \"oci://registry.example.com/web\", revision: 1.0.0");
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }

    private static void assertRefused(Run run, String reason) {
        assertThat(run.err()).contains(reason);
        assertThat(run.status()).isEqualTo(2);
    }

    private static String mode(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }
}
