package dev.setpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Options, output formats and exit statuses, on a schema small enough to keep the findings in view. */
class ValidateCommandTest {
    private static final String TYPO = "name: pump\nreplcas: 2\n";
    private static final String DOUBTFUL = "name: no\n";

    @TempDir
    Path folder;

    private Path schema;

    @BeforeEach
    void writeSchema() throws IOException {
        schema = write("workload.linkml", """
                id: https://example.com/workload
                name: workload
                imports: [linkml:types]
                classes:
                  Workload:
                    tree_root: true
                    attributes:
                      name: {range: string, required: true, pattern: "^[a-z]+$"}
                      replicas: {range: integer}
                      ports: {range: integer, multivalued: true}
                """);
    }

    @Test
    void textShowsThePlaceAHintAndACount() {
        assertThat(check(TYPO)).isEqualTo(new Run(1, """
                -:2:1: error: `replcas` is not a field of Workload [field.unknown]
                  2 | replcas: 2
                    | ^^^^^^^
                  hint: the closest field is `replicas`

                1 document checked: 1 error, 0 warnings
                """, ""));
    }

    @Test
    void underlineStaysInPlaceAfterWideCharacters() {
        assertThat(check("{name: pump, 水泵: 1, x: 1}").out()).contains("""
                  1 | {name: pump, 水泵: 1, x: 1}
                    |                       ^
                """);
    }

    @Test
    void textCountsTheFindingsPastItsCap() {
        String ports =
                IntStream.range(0, 150).mapToObj(port -> "- p" + port + "\n").collect(Collectors.joining());

        Run run = check("name: pump\nports:\n" + ports);

        assertThat(run.out().lines().filter(line -> line.startsWith("-:"))).hasSize(100);
        assertThat(run.out()).endsWith("""
                … and 50 more findings (50 errors); --format json lists them all

                1 document checked: 150 errors, 0 warnings
                """);
    }

    @Test
    void jsonHasTheFindingWithItsPositions() {
        assertThat(json(check(TYPO, "--format", "json").out())).isEqualTo(json("""
                {"documents": 1, "skipped": 0, "errors": 1, "warnings": 0, "findings": [
                  {"rule": "field.unknown", "severity": "error", "message": "`replcas` is not a field of Workload",
                   "hint": "the closest field is `replicas`", "file": "-", "line": 2, "column": 1, "endLine": 2, "endColumn": 8,
                   "pointer": "/replcas",
                   "fixes": [{"title": "write `replicas`", "automatic": true,
                              "edits": [{"line": 2, "column": 1, "endLine": 2, "endColumn": 8, "text": "replicas"}]}]}]}
                """));
    }

    @Test
    void warningsFailOnlyWhenStrict() {
        assertThat(check(DOUBTFUL).status()).isZero();
        assertThat(check(DOUBTFUL, "--strict").status()).isOne();
        assertThat(check(DOUBTFUL, "--strict", "--ignore", "value.ambiguous").status())
                .isZero();
    }

    @Test
    void quietPrintsOnlyWhatFailsTheRun() {
        assertThat(check(DOUBTFUL, "--quiet")).isEqualTo(new Run(0, "", ""));
        assertThat(check(DOUBTFUL, "--quiet", "--strict").out())
                .contains("[value.ambiguous]")
                .doesNotContain("checked");
    }

    @Test
    void sarifHasRuleHelpAndKeepsTextAsText() throws IOException {
        Path file = write("a b#.yaml", "name: \"{0} [x](1)\"\n");

        JsonNode run = json(validate(file, "--format", "sarif").out()).at("/runs/0");

        assertThat(run.at("/tool/driver/rules/0/id").asString()).isEqualTo("value.pattern");
        assertThat(run.at("/results/0/message/text").asString()).contains("`{{0}} \\[x\\](1)`");
        JsonNode location = run.at("/results/0/locations/0/physicalLocation");
        assertThat(location.at("/artifactLocation/uri").asString()).endsWith("/a%20b%23.yaml");
        assertThat(location.get("region"))
                .isEqualTo(json("{\"startLine\": 1, \"startColumn\": 7, \"endLine\": 1, \"endColumn\": 19}"));
    }

    @Test
    void junitHasACaseForEachFileAndKeepsTextAsText() throws Exception {
        write("fleet/a.yaml", "name: \"]]><x a='&'/>\\e\\uFFFF\"\n");
        write("fleet/b.yaml", "name: pump\n");

        String xml = validate(folder.resolve("fleet"), "--format", "junit").out();

        Element suites = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(xml)))
                .getDocumentElement();
        assertThat(suites.getAttribute("tests") + "/" + suites.getAttribute("failures"))
                .isEqualTo("2/1");
        assertThat(suites.getElementsByTagName("failure").item(0).getTextContent())
                .contains("`]]><x a='&'/>\\u001B\\uFFFF`");
    }

    @Test
    void githubCommandsCannotBeForged() throws IOException {
        Path file = write("a,b\n::stop.yaml", "name: \"100%\\n::error::forged\"\n");

        Run run = validate(file, "--format", "github", "--quiet");

        assertThat(run.out().lines())
                .singleElement()
                .asString()
                .startsWith("::error file=" + folder
                        + "/a%2Cb%0A%3A%3Astop.yaml,line=1,endLine=1,col=7,endColumn=29,title=value.pattern::")
                .contains("`100%25\\n::error::forged`");
    }

    @Test
    void aRunThatChecksNothingFails() throws IOException {
        write("fleet/a.yaml", "name: pump\n");

        Run run = validate(folder.resolve("fleet"), "--exclude", "*.yaml");

        assertThat(run.status()).isOne();
        assertThat(run.out()).contains("error: found no document to check [document.none]");
    }

    @Test
    void aBrokenSchemaIsLocatedAndStopsTheRun() throws IOException {
        Files.writeString(schema, Files.readString(schema).replace("range: string", "range: strng"));

        Run run = check(TYPO);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).startsWith(schema + ":8:21: error: ");
        assertThat(run.err()).isEqualTo("setpoint: the schema has errors, so nothing was checked\n");
    }

    @Test
    void aFaultInAnOptionalSlotOfTheRootStopsOnlyTheDataThatUsesIt() throws IOException {
        Files.writeString(schema, """
                id: https://example.org/site
                imports: [linkml:types]
                classes:
                  Site: {tree_root: true, attributes: {name: {range: string}, size: {range: intger}}}
                """);

        Run reaching = check("size: 1\n");

        assertThat(check("name: a\n").status()).isZero();
        assertThat(reaching.status()).isEqualTo(2);
        assertThat(reaching.out()).contains(schema + ":4:77: warning: ", ":1:1: error: ");
    }

    @Test
    void aMissingPathStopsTheRunBeforeAnyOutput() {
        Path missing = folder.resolve("missing.yaml");

        assertThat(check(TYPO, missing))
                .isEqualTo(new Run(2, "", "setpoint: " + missing + ": no such file or folder\n"));
    }

    @Test
    void limitsCanBeSet() {
        assertThat(check(TYPO, "--max-file-size", "10").out()).contains("limit of 10 bytes [limit.file-size]");
        assertThat(check(TYPO, "--max-file-size", "1KiB").out()).contains("[field.unknown]");
        assertThat(check(TYPO, "--max-depth", "0"))
                .isEqualTo(new Run(2, "", "setpoint: the limit on nesting must be at least 1\n"));
    }

    @Test
    void conformanceReportsOnlySurprises() throws IOException {
        write("spec/valid/plain.yaml", "name: pump\n");
        write("spec/valid/announced.yaml", "name: no # expect: value.ambiguous\n");
        write("spec/invalid/unmarked.yaml", TYPO);
        write("spec/invalid/marked.yaml", "name: A # expect: value.pattern\n# expect: field.unknown\n\nreplcas: 2\n");
        assertThat(Run.setpoint("test", folder.resolve("spec"), "--schema", schema, "--strict"))
                .isEqualTo(new Run(0, "4 documents checked: 0 errors, 0 warnings\n", ""));

        write("spec/valid/excused.yaml", "name: A # expect: value.pattern\n");
        write("spec/invalid/other-line.yaml", "name: pump # expect: field.unknown\nreplcas: 2\n");
        write("spec/invalid/sound.yaml", "name: pump\n");
        JsonNode report = json(Run.setpoint("test", folder.resolve("spec"), "--schema", schema, "--format", "json")
                .out());

        assertThat(report.get("findings").values())
                .extracting(finding -> Path.of(finding.get("file").asString()).getFileName() + ":" + finding.get("line")
                        + " " + finding.get("rule").asString())
                .containsExactly(
                        "excused.yaml:1 value.pattern",
                        "other-line.yaml:1 example.missing-finding",
                        "other-line.yaml:2 field.unknown",
                        "sound.yaml:1 example.not-rejected");
    }

    /** After {@code --} the same paths go through the parser. */
    @Test
    void pathsAloneAreCheckedAsTheParserWouldHaveThem() {
        for (String paths : List.of("old", "faulty", "old faulty/workloads.yaml", "old missing", "schema.yaml")) {
            List<String> words = Stream.of(paths.split(" "))
                    .map(path -> "src/main/dist/rehearsal/" + path)
                    .toList();

            assertThat(Run.setpoint(
                            Stream.concat(Stream.of("validate"), words.stream()).toArray()))
                    .isEqualTo(Run.setpoint(Stream.concat(Stream.of("validate", "--"), words.stream())
                            .toArray()));
        }
        assertThat(Run.setpoint("--version")).isEqualTo(Run.setpoint("-V"));
    }

    private Run check(String document, Object... options) {
        return Run.withInput(
                document,
                Stream.concat(Stream.of("validate", "-", "--schema", schema), Stream.of(options))
                        .toArray());
    }

    private Run validate(Path path, Object... options) {
        return Run.setpoint(Stream.concat(Stream.of("validate", path, "--schema", schema), Stream.of(options))
                .toArray());
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private static JsonNode json(String text) {
        return JsonMapper.shared().readTree(text);
    }
}
