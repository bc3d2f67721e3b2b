package dev.setpoint.schema.internal.linkml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.tree.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Published schemas, with their data. */
class RealSchemasTest {
    @Test
    void personInfo() throws IOException {
        Path folder = Fixtures.corpus("linkml/real/personinfo");
        Schema schema = Schema.load(folder.resolve("personinfo.yaml")).orElseThrow();

        assertThat(errors(schema, folder.resolve("personinfo_data01.yaml"))).isEmpty();
        assertThat(errors(schema, folder.resolve("example_personinfo_data.yaml")))
                .isNotEmpty()
                .allMatch(error -> error.matches("field.unknown /persons/\\d/age_in_years"));
    }

    @Test
    void kitchenSink() throws IOException {
        Path folder = Fixtures.corpus("linkml/real/kitchen_sink");
        Schema schema = Schema.load(folder.resolve("kitchen_sink.yaml")).orElseThrow();
        assertThat(errors(schema, folder.resolve("kitchen_sink_inst_01.yaml"))).isEmpty();

        List<Node> cases = Fixtures.tree(
                        Files.readString(folder.resolve("kitchen_sink_compliance_inst_01.yaml")), "cases.yaml")
                .items();
        List<String> disagreements = cases.stream()
                .filter(each -> !each.has("skip"))
                .filter(each ->
                        schema.validate(Fixtures.document(each.get("dataset"))).hasErrors()
                                == each.get("valid").text().equals("true"))
                .map(each -> each.get("description").text())
                .toList();
        assertThat(cases).hasSize(31);
        // The one case that is invalid only to a reader that makes a date object of an unquoted date.
        assertThat(disagreements).containsExactly("unquoted dates are not allowed for json compatibility");
    }

    @Test
    void metamodel() throws IOException {
        Path folder = Fixtures.corpus("linkml/real/metamodel");
        Schema schema = Schema.load(folder.resolve("meta.yaml")).orElseThrow();

        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                List<String> errors = errors(schema, file);
                switch (file.getFileName().toString()) {
                    case "meta.yaml" ->
                        assertThat(errors)
                                .hasSize(8)
                                .allMatch(error -> error.matches("value.type /slots/extra_slots/examples/\\d/value"));
                    case "types.yaml" -> assertThat(errors).hasSize(17);
                    default -> assertThat(errors).as(file.toString()).isEmpty();
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pr1", "rc3"})
    void margo(String revision) throws IOException {
        Path folder = Fixtures.corpus("margo");
        Schema schema = Schema.load(folder.resolve("linkml/desired-state-" + revision + ".linkml.yaml"))
                .orElseThrow();

        try (Stream<Path> files = Files.list(folder.resolve("deployment"))) {
            List<Path> own = files.filter(file ->
                            file.getFileName().toString().matches(revision + "-(invalid-)?(DesiredState|gateway)-.*"))
                    .toList();
            assertThat(own).hasSizeGreaterThan(4);
            for (Path file : own) {
                List<String> errors = errors(schema, file);
                assertThat(errors.isEmpty())
                        .as("%s: %s", file, errors)
                        .isEqualTo(!file.getFileName().toString().contains("invalid"));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"nmdc/schema/nmdc.yaml", "chemrof/chemrof.yaml", "opencloning/opencloning_linkml.yaml"})
    void lintFindsNoErrorInAPublicProject(String schema) throws IOException {
        Path file = Fixtures.corpus("linkml/public").resolve(schema);
        assertThat(Schema.loader().lint(List.of(file)).values()).noneMatch(Report::hasErrors);
    }

    @Test
    void publicProjectsGetTheirAuthorsVerdicts() throws IOException {
        Path folder = Fixtures.corpus("linkml/public");
        List<String> rows = Files.readAllLines(folder.resolve("index.tsv"));
        Map<String, Schema> schemas = new HashMap<>();
        List<String> wrong = new ArrayList<>();
        for (String line : rows.subList(1, rows.size())) {
            String[] row = line.split("\t", -1);
            if (!schemas.containsKey(row[1])) {
                schemas.put(
                        row[1],
                        Schema.loader()
                                .classFromName(true)
                                .load(folder.resolve(row[1]))
                                .orElseThrow());
            }
            String name = row[2] + row[0].substring(row[0].lastIndexOf('.'));
            Report report = schemas.get(row[1]).validate(Document.of(Files.readString(folder.resolve(row[0])), name));
            if (report.hasErrors() == row[3].equals("valid")) {
                wrong.add(row[0] + ": " + report);
            }
        }
        assertThat(rows).hasSize(371);
        assertThat(wrong).isEmpty();
    }

    /** The consumers of the built-in formats refuse a name that ends in a line break, which Python's {@code $} lets pass. */
    @Test
    void ourOwnSchemasAskForThePatternsOfJsonSchema() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/linkml"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String text = Files.readString(file);
                if (text.contains("pattern:") || text.contains("extra_keys:")) {
                    assertThat(text).as("%s", file).contains("patterns: ecmascript");
                }
            }
        }
    }

    private static List<String> errors(Schema schema, Path data) throws IOException {
        return schema.validate(Fixtures.document(Files.readString(data), "data.yaml")).findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .map(finding -> finding.rule() + " " + finding.pointer())
                .toList();
    }
}
