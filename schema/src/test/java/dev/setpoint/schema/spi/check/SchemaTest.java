package dev.setpoint.schema.spi.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.node.StringNode;

class SchemaTest {
    private static final String PERSON = """
            $id: https://example.com/schemas/person.json
            properties:
              home: {$ref: "parts/address.yaml#/$defs/postal address"}
              work: {$ref: "https://example.com/schemas/parts/address.yaml#/$defs/postal%20address"}
            """;
    private static final String ADDRESS =
            "$defs: {postal address: {required: [city], properties: {next: {$ref: ../person.yaml}}}}";

    @TempDir
    Path folder;

    @Test
    void bundlesNeighbouringFilesIntoOneThatStandsAlone() throws IOException {
        write("parts/address.yaml", ADDRESS);
        Schema schema = Schema.load(write("person.yaml", PERSON)).orElseThrow();
        Document document = yaml("work: {city: a, next: {home: {}}}");

        assertThat(schema.validate(document))
                .hasToString("d.yaml:1:24: error: `home` lacks the required field `city` [field.missing]");
        assertThat(load(schema.toJsonSchema()).validate(document)).isEqualTo(schema.validate(document));
    }

    @Test
    void locatesAMistakeInAReferredFile() throws IOException {
        Path part = write("part.yaml", "type: text");
        assertThat(Schema.load(write("main.yaml", "items: {$ref: part.yaml}")).report())
                .hasToString(part + ":1:7: error: `text` is not a type of JSON Schema [schema.invalid-keyword]");
    }

    @Test
    void takesRemoteReferencesFromTheImportMap() throws IOException {
        write("vendor/a.json", "{\"items\": {\"$ref\": \"b.json\"}}");
        write("vendor/b.json", "{\"type\": \"integer\"}");
        Path map = write("map.yaml", "https://example.com/v1/: vendor");
        Schema schema = Schema.loader()
                .importMap(map)
                .load(yaml("$ref: https://example.com/v1/a.json"))
                .orElseThrow();

        assertThat(schema.validate(yaml("[1, a]")).findings())
                .extracting(Finding::pointer)
                .containsExactly("/1");
    }

    @Test
    void refusesAnImportMapOfAddresses() throws IOException {
        Path map = write("map.yaml", "core: https://example.com/core.yaml");
        assertThat(Schema.loader()
                        .importMap(map)
                        .load(yaml("type: object"))
                        .report()
                        .findings())
                .extracting(Finding::message)
                .containsExactly("`core` must map to a local path, but maps to `https://example.com/core.yaml`");
    }

    @Test
    void loadsFromAJarOnAnotherClassLoader() throws IOException {
        Path jar = folder.resolve("schemas.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, String> file : Map.of(
                            "my app/person.yaml", PERSON, "my app/parts/address.yaml", ADDRESS)
                    .entrySet()) {
                out.putNextEntry(new JarEntry(file.getKey()));
                out.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            Schema schema = Schema.loader()
                    .classLoader(loader)
                    .loadResource("my app/person.yaml")
                    .orElseThrow();
            assertThat(schema.validate(yaml("home: {}")).errors()).isOne();
        }
    }

    @Test
    void picksADefinitionAsWrittenOrInPascalCase() throws IOException {
        for (String name : List.of("postal address", "PostalAddress")) {
            Schema schema = Schema.loader()
                    .rootClass(name)
                    .load(yaml("$defs: {postal address: {required: [city]}}"))
                    .orElseThrow();
            assertThat(schema.validate(yaml("{}")).errors()).isOne();
        }
        assertThat(Schema.loader()
                        .rootClass("Adress")
                        .load(yaml("$defs: {Address: true}"))
                        .report()
                        .findings())
                .extracting(Finding::hint)
                .containsExactly("the closest definition is `Address`");
    }

    @Test
    void readsAPrecompiledResourceAtFirstUse() {
        assertThat(Schema.precompiled(getClass(), "precompiled.json")
                        .validate(yaml("[1]"))
                        .errors())
                .isZero();
        assertThat(CompiledSchema.ofResource(getClass(), "precompiled.json")
                        .definition("Size")
                        .validate(yaml("[1]"))
                        .errors())
                .isOne();
        Schema missing = Schema.precompiled(getClass(), "missing.json");
        assertThatThrownBy(() -> missing.validate(yaml("1"))).hasMessageContaining("missing.json");
    }

    @Test
    void checksEachDocumentOfAnInput() throws IOException {
        Report report = load("required: [a]").validate(yaml("a: 1\n---\nb: 1\n---\na: 2"));
        assertThat(report.documents()).isEqualTo(3);
        assertThat(report).hasToString("d.yaml:3:1: error: the document lacks the required field `a` [field.missing]");
    }

    @Test
    void bindsAnAmbiguousScalarAsItsTextWhereTheSlotTakesText() throws IOException {
        Schema schema = load("properties: {either: {type: [string, number]}, number: {type: number}}");
        assertThat(schema.read(yaml("{either: 0755, number: 1.10}"), Object.class)
                        .orElseThrow())
                .isEqualTo(Map.of("either", "0755", "number", new BigDecimal("1.10")));
        assertThat(schema.read(yaml("number: a"), Object.class).value()).isEmpty();
    }

    @Test
    void keepsSensitiveValuesOutOfMessagesAndExcerpts() throws IOException {
        Schema schema = load("""
                additionalProperties: false
                properties:
                  login: {type: object, additionalProperties: false, properties: {code: {x-linkml-sensitive: true, enum: [hunter3]}}}
                """);
        for (String text : List.of(
                "login: {code: hunter2}",
                "login: {cod: hunter2}",
                "logn: {code: hunter2}",
                "{a: 1, login: [{code: hunter2}]}")) {
            List<Finding> findings = schema.validate(yaml(text)).findings();
            assertThat(findings)
                    .isNotEmpty()
                    .allSatisfy(finding -> assertThat(finding.message() + finding.hint() + finding.excerpt())
                            .doesNotContain("hunter2"));
        }
    }

    @Test
    void reportsASpentPatternBudgetAtItsValueOrKey() throws IOException {
        Schema schema = load(
                "{patternProperties: {'^(?=a)(a|aa)+$': true}, additionalProperties: {pattern: '^(?=a)(a|aa)+$'}}");
        Schema tight = schema.withLimits(Limits.DEFAULT.withMaxPatternSteps(100));
        String text = "a".repeat(60);

        assertThat(schema.validate(yaml("b: " + text)).findings()).isEmpty();
        assertThat(tight.validate(yaml("b: " + text)))
                .hasToString(
                        "d.yaml:1:4: error: matching this against the pattern `^(?=a)(a|aa)+$` takes more than the limit of 100 steps [limit.pattern-steps]");
        assertThat(tight.validate(yaml("b: a\n" + text + ": a")).toString()).startsWith("d.yaml:2:1: error: matching");
    }

    @Test
    void nestedUnionsDoNotMultiplyTheWork() throws IOException {
        Schema schema = load("""
                anyOf:
                  - {required: [a], properties: {next: {$ref: "#"}}}
                  - {required: [b], properties: {next: {$ref: "#"}}}
                  - {required: [c], properties: {next: {$ref: "#"}, c: {type: integer}}}
                """);
        Document deep = yaml("{c: 1, next: ".repeat(100) + "{c: x}" + "}".repeat(100));
        assertThat(schema.validate(deep).findings())
                .extracting(Finding::pointer)
                .containsExactly("/next".repeat(100) + "/c");
    }

    @Test
    void givesTheSameReportsOnManyThreads() throws IOException {
        Schema schema = load(
                "{items: {$ref: '#/$defs/A'}, $defs: {A: {anyOf: [{pattern: '^a', type: string}, {type: integer}]}}}");
        Document document = yaml("[a, b, 1, 1.5]");
        assertThat(IntStream.range(0, 200)
                        .parallel()
                        .mapToObj(i -> schema.validate(document))
                        .distinct())
                .singleElement()
                .extracting(Report::errors)
                .isEqualTo(2);
    }

    @Test
    void letsAFormatRegradeOrDropViolationsOfASubtree() throws IOException {
        CompiledSchema schema = CompiledSchema.of(
                load("{additionalProperties: false, required: [name], properties: {name: true, size: true}}"));
        Findings findings = new Findings();
        Node spec = ParsedDocument.onlyRoot(yaml("spec: {sise: 1, colour: red}"), findings)
                .get("spec");

        schema.check(spec, findings, violation -> switch (violation.kind()) {
            case UNKNOWN_FIELD ->
                violation.closest().isPresent()
                        ? violation.problem()
                        : violation.problem().withSeverity(Severity.WARNING);
            default -> null;
        });

        assertThat(findings.report().findings())
                .extracting(finding -> finding.severity() + " " + finding.pointer())
                .containsExactly("error /spec/sise", "warning /spec/colour");
    }

    @Test
    void givesAFormatTheAnnotationsOfEnumValues() throws IOException {
        CompiledSchema schema = CompiledSchema.of(load("""
                id: https://example.com/roles
                name: roles
                classes: {Device: {attributes: {role: {range: Role}}}}
                enums: {Role: {permissible_values: {leader: {annotations: {takes: helm}}, gateway: }}}
                """));
        assertThat(schema.enumValues("Role"))
                .containsExactly(
                        Map.entry("leader", Map.of("takes", StringNode.valueOf("helm"))),
                        Map.entry("gateway", Map.of()));
    }

    private static Schema load(String text) throws IOException {
        return Schema.loader().load(Document.of(text, "schema")).orElseThrow();
    }

    private static Document yaml(String text) {
        return Document.of(text, "d.yaml");
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
