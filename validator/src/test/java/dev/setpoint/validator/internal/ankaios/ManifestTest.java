package dev.setpoint.validator.internal.ankaios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.spi.format.Format.Match;
import dev.setpoint.validator.spi.format.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestTest {
    private static final Validator VALIDATOR = Validator.builder().build();
    private static final Path EXAMPLES = Path.of(System.getProperty("setpoint.root"), "examples", "ankaios");

    /** The error of each invalid file of the corpus, as its index gives the reason. */
    private static final Map<String, List<String>> CORPUS_ERRORS = Map.of(
            "invalid_templated_manifest.yaml", List.of("template.syntax"),
            "faulty_with_control_as_empty.yaml", List.of("access.invalid-mask"),
            "manifest_wrong_api_version.yaml", List.of("api-version.unsupported"),
            "manifest_no_agent_name.yaml", List.of("field.missing"),
            "state_with_dependency_cycle.yaml", List.of("dependency.cycle"),
            "update_state_invalid_config_item_key.yaml", List.of("name.invalid"),
            "update_state_invalid_workload_config_alias.yaml", List.of("template.unresolved", "name.invalid"),
            "update_state_long_names.yaml", List.of("name.invalid"),
            "update_state_workload_files.yaml", List.of("config.unknown"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "valid/accepted-but-doubtful",
                "invalid/first-sketch",
                "invalid/templates",
                "invalid/files",
                "invalid/configs",
                "invalid/workloads",
                "invalid/cycle"
            })
    void examplesGiveTheirFindingsWordForWord(String example) throws IOException {
        String findings = VALIDATOR.validate(Document.read(EXAMPLES.resolve(example + ".yaml"))).findings().stream()
                .map(finding -> "%d:%d-%d %s %s %s\n  %s\n  %s\n"
                        .formatted(
                                finding.span().line(),
                                finding.span().column(),
                                finding.span().endColumn(),
                                finding.severity(),
                                finding.rule(),
                                finding.pointer(),
                                finding.message(),
                                finding.hint()))
                .collect(Collectors.joining());
        Path expected = Path.of("src/test/resources/ankaios", Path.of(example).getFileName() + ".expected");
        if (Boolean.getBoolean("setpoint.rewrite")) {
            Files.writeString(expected, findings);
        }

        assertThat(findings).isEqualTo(Files.readString(expected));
    }

    @Test
    void corpusGetsItsVerdicts() throws IOException {
        Path corpus = Path.of(System.getProperty("setpoint.corpus"), "ankaios");
        assumeTrue(Files.exists(corpus));

        assertThat(Files.readAllLines(corpus.resolve("index.tsv")).stream().skip(1))
                .isNotEmpty()
                .allSatisfy(row -> {
                    String[] columns = row.split("\t");
                    List<String> errors =
                            VALIDATOR.validate(Document.read(corpus.resolve(columns[0]))).findings().stream()
                                    .filter(finding -> finding.severity() == Severity.ERROR)
                                    .map(Finding::rule)
                                    .toList();
                    assertThat(errors)
                            .isEqualTo(columns[3].equals("valid") ? List.of() : CORPUS_ERRORS.get(columns[0]));
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {apiVersion: other, workloads: {}}             | CERTAIN
            {configs: {}}                                  | CERTAIN
            {desiredState: {}}                             | CERTAIN
            {workload: {}}                                 | NEAR
            {desired_state: {}}                            | NEAR
            {apiVersion: v1, config: {}}                   | NEAR
            {name: tool, config: {}}                       | NONE
            {services: {}, configs: {}}                    | NONE
            {apiVersion: v1, kind: Settings, config: {}}   | NONE
            [workloads]                                    | NONE
            """)
    void recognition(String yaml, Match match) {
        Node root = ParsedDocument.onlyRoot(Document.of(yaml, "a.yaml"), new Findings());

        assertThat(new AnkaiosFormat(Options.DEFAULT).match(root)).isEqualTo(match);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v1   | edge-{{c.a}}          |
            v1   | {{ c.a }}             | apply.refused
            v1   | {{#if c}}a{{/if}}     | apply.refused
            v0.1 | {{#if c}}a{{/if}}     | api-version.deprecated
            """)
    void ankApplyTakesOnlyPlainTagsInAnAgent(String version, String agent, String rule) {
        String yaml = """
                apiVersion: %s
                configs: {c: {a: b}}
                workloads: {w: {agent: "%s", runtime: podman, runtimeConfig: "image: i", configs: {c: c}}}
                """.formatted(version, agent);

        assertThat(validate(yaml).findings())
                .map(Finding::rule)
                .isEqualTo(Stream.ofNullable(rule).toList());
    }

    static Stream<String> aFindingPointsAtTheTag() {
        return Stream.of(
                "| # {{not.this}}\n\n      a: 😀\n      b: {{c.x}}\n",
                ">-\n      a: one\n        two\n\n      {{c.x}}\n",
                "&anchor !!str |2\n        a\r\n      {{c.x}}\r\n",
                "'it''s\n      ''{{c.x}}'''",
                "\"\\n\\x7b \\\"\\u0020\\U0001F600\\\n      \\ \\t\\\\ {{c.x}}\"",
                "a\n      b {{c.x}} c");
    }

    @ParameterizedTest
    @MethodSource
    void aFindingPointsAtTheTag(String scalar) {
        String yaml = "apiVersion: v1\nconfigs: {c: {}}\nworkloads:\n  w:\n    agent: a\n    runtime: podman\n"
                + "    configs: {c: c}\n    runtimeConfig: " + scalar;
        int start = yaml.indexOf("{{c.x}}");

        assertThat(validate(yaml).findings())
                .extracting(Finding::span)
                .containsExactly(new Source("", yaml).span(start, start + 7));
    }

    @Test
    void aConfigMayHaveExactlyTheLimitInBytes() {
        String atLimit = "apiVersion: v1\nconfigs:\n  big:\n    key: [é, " + "x".repeat((1 << 20) - 5);

        assertThat(validate(atLimit + "]").findings()).isEmpty();
        assertThat(validate(atLimit + "x]"))
                .hasToString(
                        "a.yaml:3:3: error: the config `big` has 1048577 bytes, over the limit of 1048576 [config.too-large]");
    }

    @Test
    void aLongCycleIsShownWhole() {
        int length = 10_000;
        String workloads = IntStream.range(0, length)
                .mapToObj(i ->
                        "  w%d: {agent: a, runtime: podman, runtimeConfig: 'image: x', dependencies: {w%d: ADD_COND_RUNNING}}\n"
                                .formatted(i, (i + 1) % length))
                .collect(Collectors.joining());

        assertThat(validate("apiVersion: v1\nworkloads:\n" + workloads).findings())
                .extracting(Finding::message)
                .containsExactly(IntStream.rangeClosed(0, length)
                        .mapToObj(i -> "w" + i % length)
                        .collect(Collectors.joining(" -> ", "the dependencies form a cycle: ", "")));
    }

    @Test
    void aSecondDocumentIsAnError() {
        String manifest = "apiVersion: v1\nworkloads: {}\n";

        assertThat(validate(manifest + "---\n" + manifest))
                .hasToString(
                        "a.yaml:4:1: error: another document comes before this one, but Ankaios reads only files of one [document.several]");
    }

    @Test
    void noFindingShowsASecret() {
        Report report = validate("""
                apiVersion: v1
                workloads:
                  w:
                    agent: "{{c.credentials.first}}"
                    runtime: podman
                    configs: {c: c}
                    runtimeConfig: "image: *{{c.token}}"
                    files: [{mountPoint: /a, binaryData: "{{c.token}}"}]
                configs:
                  c: {token: hunter2, credentials: {first: hunter2 !, pin: 271828}, env: [{key: DB_PASSWORD, value: 271828}]}
                """);

        assertThat(report.findings()).hasSize(5);
        assertThat(report.findings().toString() + report.toJson()).doesNotContain("hunter2", "271828");
        assertThat(report.findings())
                .allSatisfy(finding -> assertThat(finding.excerpt().text()).doesNotContain("hunter2", "271828"));
    }

    @Test
    void fuzzingSeedsAndFindsPass() throws IOException {
        try (Stream<Path> inputs = Files.list(Path.of("src/test/resources/fuzz/ManifestFuzzer"))) {
            assertThat(inputs)
                    .isNotEmpty()
                    .allSatisfy(input -> ManifestFuzzer.fuzzerTestOneInput(Files.readAllBytes(input)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"---", "--- # end\r\n", "---\n{apiVersion: v1, kind: Namespace, metadata: {name: a}}"})
    void soIsADocumentOfAnyOtherSortAfterTheManifest(String rest) {
        assertThat(validate("---\napiVersion: v1\nconfigs:\n  a: |\n    ---\n" + rest))
                .hasToString(
                        "a.yaml:6:1: error: this starts a second document, but Ankaios reads only files of one [document.several]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            {a: b} ; {image: i}       ; it is YAML inside text, so write `runtimeConfig: |`
            {a: b} ; ""               ; its fields are `image`, `generalOptions`, `commandOptions` and `commandArgs`
            ~      ; "image: {{c.a}}" ; quote it: "~"
            """)
    void oneMistakeGivesOneFindingThatNamesTheFix(String config, String runtimeConfig, String hint) {
        String yaml = """
                apiVersion: v1
                configs: {c: %s}
                workloads: {w: {agent: a, runtime: podman, configs: {c: c}, runtimeConfig: %s}}
                """.formatted(config, runtimeConfig);

        assertThat(validate(yaml).findings()).map(Finding::hint).containsExactly(hint);
    }

    private static Report validate(String yaml) {
        return VALIDATOR.validate(Document.of(yaml, "a.yaml"));
    }
}
