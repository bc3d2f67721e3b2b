package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.diff.SchemaDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The outputs and exit statuses of {@code diff}, and where it takes the old schema from. */
class DiffCommandTest {
    private static final String FAN = """
            id: https://example.org/fan
            version: 1.2.3
            imports: [linkml:types, ../shared/speed]
            classes: {Fan: {slots: [speed], attributes: {pin: {range: string, ifabsent: string(Zq7xk), annotations: {sensitive: true}}}}}
            """;
    private static final String SPEED =
            "id: https://example.org/speed\nslots: {speed: {range: integer, maximum_value: 9000}}\n";

    @TempDir
    Path folder;

    private Path older;
    private Path newer;

    @BeforeEach
    void lowerTheMaximum() throws IOException {
        older = write("old/schema/fan.yaml", FAN);
        newer = write("new/schema/fan.yaml", FAN);
        write("old/shared/speed.yaml", SPEED);
        write("new/shared/speed.yaml", SPEED.replace("9000", "5000"));
    }

    @Test
    void failsOnTheChosenKindsOnly() {
        assertThat(List.of(
                        setpoint("diff", older, newer),
                        setpoint("diff", newer, older),
                        setpoint("diff", newer, older, "--fail-on", "java,readers"),
                        setpoint("diff", older, newer, "--ignore", "change.bound"),
                        setpoint("diff", older)))
                .extracting(Run::status)
                .containsExactly(1, 0, 1, 0, 2);
    }

    @Test
    void eachFormatHasTheExampleAndNoSecret() throws IOException {
        Files.writeString(newer, FAN.replace("Zq7xk", "Zq7xk2"));
        for (String format : List.of("text", "json", "markdown", "sarif", "github")) {
            assertThat(setpoint("diff", older, newer, "--format", format).out())
                    .contains("5001", "Fan.pin")
                    .doesNotContain("Zq7xk");
        }
        assertThat(setpoint("diff", older, newer, "--format", "json").out().replaceAll("\\s", ""))
                .contains(
                        "{\"rule\":\"change.bound\",\"breaks\":[\"documents\"],\"certain\":true,",
                        "\"line\":2,\"column\":33,\"example\":{\"speed\":5001}",
                        "\"nextVersion\":\"2.0.0\"");
    }

    @Test
    void namesTheStoredDocumentsThatFail() throws IOException {
        write("stored/fast.yaml", "speed: 7000\n");
        write("stored/slow.yaml", "speed: 10\n");
        assertThat(setpoint("diff", older, newer, "--examples", folder.resolve("stored"))
                        .out())
                .contains("fast.yaml:1:8: error: this document is now refused")
                .doesNotContain("slow.yaml");
    }

    @Test
    void aStoredDocumentOfTheRootMayBeNamedAfterAnotherClass() throws IOException {
        String withHub = FAN.replace("{Fan: {", "{Hub: {}, Fan: {tree_root: true, ");
        write("old/schema/fan.yaml", withHub);
        write("new/schema/fan.yaml", withHub);

        assertThat(setpoint("diff", older, newer, "--examples", write("Hub-east.yaml", "speed: 7000\n"))
                        .out())
                .contains("Hub-east.yaml:1:8: error: this document is now refused");
    }

    @Test
    void takesTheOldSchemaAndItsImportsFromGit() throws Exception {
        git("init", "--quiet");
        git("add", ".");
        git(
                "-c",
                "user.name=test",
                "-c",
                "user.email=test@example.org",
                "commit",
                "--quiet",
                "--no-gpg-sign",
                "--message=first");
        write("old/shared/speed.yaml", SPEED.replace("9000", "100"));

        assertThat(setpoint("diff", "--base", "HEAD", older).out()).contains("changes from 9000 to 100");
        assertThat(setpoint("diff", "--base", "--gone", older).status()).isEqualTo(2);
        assertThat(setpoint("diff", "--base", "gone", older).err()).contains("Git knows no revision `gone`");
        assertThat(setpoint("diff", "--base", "HEAD", write("old/late.yaml", SPEED))
                        .err())
                .contains("did not exist at HEAD");
    }

    @Test
    void takesThemFromAJar() throws IOException {
        Path jar = folder.resolve("old.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String name : List.of("schema/fan.yaml", "shared/speed.yaml")) {
                out.putNextEntry(new ZipEntry(name));
                Files.copy(folder.resolve("old").resolve(name), out);
            }
        }
        assertThat(SchemaDiff.create()
                        .compareWithJar(jar, "schema/fan.yaml", newer)
                        .orElseThrow()
                        .summary())
                .isEqualTo("1 change, 1 breaking: a major version, 2.0.0");
    }

    private void git(String... arguments) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("git", "-C", folder.resolve("old").toString()));
        command.addAll(List.of(arguments));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
