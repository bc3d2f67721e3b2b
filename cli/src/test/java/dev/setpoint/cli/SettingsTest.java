package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.validator.spi.format.RoleNames;
import dev.setpoint.validator.spi.names.settings.DeviceRoleValues;
import dev.setpoint.validator.spi.settings.LoadedSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @TempDir
    Path parent;

    private Path folder;
    private Path settings;

    @BeforeEach
    void writeAProject() throws IOException {
        folder = parent.resolve("a [project] {1}");
        settings = write(".setpoint.yaml", """
                version: 1
                strict: true
                agent: edge
                together: true
                exclude: [vendor]
                schemas:
                  - {files: ["data/*.{yaml,json}"], schema: data/fan.schema.json}
                """);
        write(
                "data/fan.schema.json",
                "{\"properties\": {\"speed\": {\"type\": \"integer\"}}, \"additionalProperties\": false}");
        write("data/fan.yaml", "speed: 3\n");
        write("vendor/deep/broken.yaml", "a: [");
        write(
                "apps/web.yaml",
                "{apiVersion: v1, workloads: {w: {runtime: podman, configs: {c: c}, runtimeConfig: 'image: {{c}}'}}}");
        write("site.yaml", "{apiVersion: v1, configs: {c: nginx}}");
    }

    @Test
    void eachFileGetsItsSchemaOrItsFormatWithTheProjectsOptions() throws IOException {
        assertThat(validate().out()).contains("4 documents checked", "0 errors, 0 warnings");

        Path fan = write("data/fan.yaml", "sped: 3\n");
        assertThat(validate().out()).contains("`sped` is not a field");
        assertThat(validate("--fix").status()).isZero();
        assertThat(fan).hasContent("speed: 3");
        assertThat(setpoint("validate", folder, "--no-config").out()).contains("broken.yaml", "`agent`");
    }

    @Test
    void flagsWin() throws IOException {
        write("site.yaml", "{apiVersion: v0.1, configs: {c: nginx}}");

        assertThat(validate().status()).isEqualTo(1);
        assertThat(validate("--strict=false").status()).isZero();
        assertThat(validate("--ignore", "api-version.deprecated", "--exclude", "other")
                        .status())
                .isZero();
        assertThat(validate("--together=false").out()).contains("config.unknown");
        assertThat(setpoint(
                                "validate",
                                folder.resolve("site.yaml"),
                                "--config",
                                settings,
                                "--schema",
                                folder.resolve("data/fan.schema.json"))
                        .out())
                .contains("`apiVersion` is not a field");
    }

    @Test
    void theSettingsAreFoundFromAFolderBelowThem() throws IOException {
        LoadedSettings found =
                LoadedSettings.find(folder.resolve("vendor/deep")).orElseThrow();

        assertThat(found.file()).contains(settings);
        assertThat(found.excludes(folder.resolve("vendor/deep/broken.yaml"))).isTrue();
        assertThat(found.excludes(parent.resolve("vendor/other.yaml"))).isFalse();
        assertThat(found.schemaFor(folder.resolve("apps/../data/new.json"))).isPresent();
        assertThat(found.schemaFor(folder.resolve("site.yaml"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            {version: 2}                                                          ; 1:11
            {strict: true}                                                        ; `version`
            {version: 1, strcit: true}                                            ; the closest field is `strict`
            {version: 1, exclude: ["a["]}                                         ; is not a glob
            {version: 1, maxFileSize: huge}                                       ; is not a size
            {version: 1, device: data}                                            ; is a folder
            {version: 1, schemas: [{files: [a], schema: "https://example.com/s"}]} ; there is no file
            {version: 1, schemas: [{files: [a], schema: data}]}                   ; is a folder
            {version: 1, schemas: [{files: [a], schema: site.yaml}]}              ; schema.unrecognised
            """)
    void faultySettingsStopTheRunAtTheirLine(String text, String words) throws IOException {
        write(".setpoint.yaml", text);

        Run run = validate();

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).contains(words);
    }

    @Test
    void theSchemaHasEveryRole() {
        assertThat(DeviceRoleValues.all()).containsExactlyInAnyOrderElementsOf(RoleNames.ALL);
    }

    private Run validate(String... more) {
        return setpoint(Stream.concat(Stream.of("validate", folder, "--config", settings), Stream.of(more))
                .toArray());
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
