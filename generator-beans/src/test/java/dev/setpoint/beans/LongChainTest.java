package dev.setpoint.beans;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.generator.Generator;
import dev.setpoint.schema.Report;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LongChainTest {
    private static final int LINKS = 1000;

    @Test
    void inheritanceOfHundredsOfLevelsIsAFinding(@TempDir Path schemas, @TempDir Path out) throws Exception {
        StringBuilder chain = new StringBuilder("$ref: '#/$defs/d0'\n$defs:\n");
        for (int i = 0; i < LINKS; i++) {
            chain.append(
                    "  d%1$d: {allOf: [{$ref: '#/$defs/d%2$d'}, {properties: {p%1$d: {}}}]}\n".formatted(i, i + 1));
        }
        Files.writeString(schemas.resolve("a.yaml"), chain + "  d" + LINKS + ": {type: object}\n");

        Report report = Generator.builder()
                .schemas(schemas)
                .packageName("p")
                .classes(out)
                .build()
                .generate()
                .report();

        assertThat(report.findings())
                .singleElement()
                .asString()
                .contains("a.yaml:3", "more than 200", "schema.too-large");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aChainTooLongForTheStackIsAFindingInItsOwnFile(boolean beans, @TempDir Path schemas, @TempDir Path out)
            throws Exception {
        Generator.Builder builder =
                Generator.builder().schemas(schemas).packageName("p").classes(out);
        Generator generator = (beans ? builder.style(Beans.builder().build()) : builder).build();
        // Each style follows one kind of chain without the stack, and not the other.
        String link = beans
                ? "  d%d: {type: object, properties: {next: {$ref: '#/$defs/d%d'}}}\n"
                : "  d%d: {minimum: 0, $ref: '#/$defs/d%d'}\n";
        StringBuilder chain = new StringBuilder("properties: {k: {$ref: '#/$defs/d0'}}\ntype: object\n$defs:\n");
        for (int i = 0; i < LINKS; i++) {
            chain.append(link.formatted(i, i + 1));
        }
        Files.writeString(schemas.resolve("a.yaml"), "{type: object, properties: {a: {type: string}}}");
        Files.writeString(schemas.resolve("b.yaml"), chain + "  d" + LINKS + ": {type: integer}\n");
        Files.writeString(schemas.resolve("c.yaml"), "{type: object, properties: {c: {type: string}}}");
        FutureTask<Report> run = new FutureTask<>(() -> generator.generate().report());

        // A small stack makes a short chain a long one.
        new Thread(null, run, "small stack", 200 << 10).start();

        assertThat(run.get().findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("schema.too-large");
            assertThat(finding.file()).endsWith("b.yaml");
        });
        assertThat(out).isEmptyDirectory();
    }
}
