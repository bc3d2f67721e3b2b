package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateCommandTest {
    private static final String SCHEMA = """
            id: https://example.com/site
            name: site
            imports: [linkml:types]
            classes:
              Site:
                attributes:
                  port: {range: integer}
            """;

    @TempDir
    Path work;

    private Path schema;

    @BeforeEach
    void writeSchema() throws IOException {
        schema = Files.writeString(work.resolve("site.yaml"), SCHEMA);
    }

    @Test
    void writesEachKindOfOutputOnce() {
        Object[] command = {
            "generate",
            schema,
            "--java",
            work.resolve("java"),
            "--package",
            "fleet",
            "--validators",
            "--json-schema",
            work.resolve("site.json"),
            "--docs",
            work.resolve("docs")
        };
        assertThat(setpoint(command)).isEqualTo(new Run(0, "", "setpoint: wrote 8 files\n"));
        assertThat(work.resolve("java/fleet/SiteValidator.schema.json")).exists();
        assertThat(work.resolve("docs/Site.md")).content().contains("| [`port`](slots/port.md) | integer | no |");
        assertThat(work.resolve("site.json")).content().contains("\"$ref\": \"#/$defs/Site\"");
        assertThat(setpoint(command).err()).isEqualTo("setpoint: wrote 0 files; 8 up to date\n");
    }

    @Test
    void aBrokenSchemaIsAFindingAndNothingIsWritten() throws IOException {
        Files.writeString(schema, SCHEMA.replace("integer", "integr"));
        Run run = setpoint("generate", schema, "--docs", work.resolve("docs"));
        assertThat(run.status()).isOne();
        assertThat(run.err()).startsWith(schema + ":7:21: error: ");
        assertThat(work.resolve("docs")).doesNotExist();
    }

    @Test
    void badUsageGetsOneMessage() {
        assertRefused(
                "say what to write: `--java DIR --package NAME`, `--json-schema FILE` or `--docs DIR`",
                "generate",
                schema);
        assertRefused("`--java` needs `--package NAME`", "generate", schema, "--java", work);
        assertRefused("`--validators` needs `--java DIR` and `--package NAME`", "generate", schema, "--validators");
        assertRefused(
                work.resolve("none") + ": no such file or folder", "generate", work.resolve("none"), "--docs", work);
    }

    @Test
    void theSchemaItselfIsNeverOverwritten() {
        assertRefused(
                schema + ": this is one of the schemas; write to another place",
                "generate",
                schema,
                "--json-schema",
                schema);
        assertThat(schema).hasContent(SCHEMA);
    }

    private static void assertRefused(String message, Object... command) {
        Run run = setpoint(command);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).endsWith(": " + message + "\n").hasLineCount(1);
    }
}
