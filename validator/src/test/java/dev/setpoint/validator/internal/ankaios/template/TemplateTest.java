package dev.setpoint.validator.internal.ankaios.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TemplateTest {
    static final JsonNode ALIASES = new JsonMapper().readTree("""
            {"word": "solo", "blank": "", "text": "a\\n\\nb\\n", "none": [], "ports": ["80", "443"], "len": "alias",
             "net": {"port": "8081", "tls": "false"}, "users": [{"name": "Zoë"}, {"name": "Li"}],
             "order": {"a": "", "B": "", "9": "", "10": "", "\\uFF21": "", "\\uD83D\\uDE00": ""}}""");

    static Stream<Arguments> rendered() {
        return Stream.of(
                arguments("{{&net.port}} {{{ net/port }}} {{~{word}~}} }}", "8081 8081solo}}"),
                arguments("{{ports}} {{net}} {{users}}", "[80, 443] [object] [[object], [object]]"),
                arguments("{{#if net.tls}}y{{/if}}{{#if none}}y{{^}}n{{/if}}", "yn"),
                arguments("{{#if blank}}a{{else if nothing}}b{{else unless none}}c{{else}}d{{/if}}", "c"),
                arguments("{{#each order}}{{@key}} {{/each}}", "10 9 B a Ａ 😀 "),
                arguments(
                        "{{#each ports as |port i|}}{{#each ../users}}{{i}}{{@../last}}{{port}}{{name}} {{/each}}{{/each}}",
                        "0false80Zoë 0false80Li 1true443Zoë 1true443Li "),
                arguments("{{#each word}}x{{else}}e{{/each}}{{#with blank}}x{{else}}w{{/with}}", "ew"),
                arguments("{{#with net as |n|}}{{n.port}}{{./port}}{{@root.word}}{{/with}}", "80818081solo"),
                arguments(
                        "{{eq ports.0 80}} {{eq ports.0 '80'}} {{lt '10' '9'}} {{lt '10' 9}} {{gte word 1}}",
                        "false true true false false"),
                arguments("{{and word nothing}} {{or nothing blank word}} {{not none}}", "false true true"),
                arguments("{{#eq word \"solo\"}}y{{else}}n{{/eq}} {{(gt (len ports) 1)}}", "y true"),
                arguments(
                        "{{len users.0.name}} {{lookup ports 1}} {{lookup net 'port'}}{{log word}} {{this.len}}",
                        "4 443 8081 alias"),
                arguments("{{#each [1, \"\\u0041\", {\"a\": null}]}}{{this}}{{/each}}", "1A[object]"),
                arguments("\\{{word}} \\\\{{word}} {{{{raw}}}}{{x}}{{{{/raw}}}}", "{{word}} \\solo {{x}}"),
                arguments("a\r\n  {{! note }}  \r\nb {{!-- }} --}} c", "a\r\nb  c"),
                arguments("k: |\n  {{> indent content=word}}\nz", "k: |\n  soloz"),
                arguments("k: {{> indent content=text}}z", "k: a\n \n b\nz"),
                arguments("[{{> indent content=nothing}}]", "[]"),
                arguments(
                        "{{#*inline \"p\"}}\n- {{word}}\n  {{> indent content=text}}\n{{/inline}}\n  {{> p}}\n",
                        "  - solo\n    a\n    \n    b\n"),
                arguments("{{#*inline \"p\"}}[{{> @partial-block}}]{{/inline}}{{#> p net}}{{port}}{{/p}}", "[8081]"),
                arguments("{{#> absent}}fallback{{/absent}}", "fallback"));
    }

    @ParameterizedTest
    @MethodSource
    void rendered(String template, String output) {
        assertThat(render(template)).isEqualTo(new Template.Result(output, List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '"', textBlock = """
            a {{net.prot}} b => {{net.prot}} => `net.prot` does not resolve: `net` has no key `prot`
            {{site}} => {{site}} => `site` does not resolve: the workload has no alias `site`
            {{#if ports.length}}{{/if}} => {{#if ports.length}} => `ports.length` does not resolve: `ports` is a list of 2 items
            {{#each ports}}{{word}}{{/each}} => {{word}} => `word` does not resolve: the current item is text
            {{#each ports}}{{@key}}{{/each}} => {{@key}} => `@key` does not resolve: there is no such variable here
            {{not nothing}} => {{not nothing}} => `nothing` does not resolve: the workload has no alias `nothing`
            {{lookup ports '1'}} => {{lookup ports '1'}} => `lookup` finds no such member in a list
            {{#each word}}{{/each}} => {{#each word}} => `each` needs a list or a map, but is given text
            {{#with blank}}{{/with}} => {{#with blank}} => `with` is given an empty value
            {{len}} => {{len}} => `len` needs 1 argument
            {{#net}}{{/net}} => {{#net}} => there is no helper `net`
            {{> other}} => {{> other}} => there is no partial `other`
            {{> indent word}} => {{> indent word}} => `indent` is given no `content`
            {{.}} => {{.}} => the tag has `.` where a name should be
            a {{word b {{word}} => {{ => this tag is never closed
            {{^word}}{{/word}} => {{^word}} => this `else` is outside any block
            {{#if word}} => {{#if word}} => the `if` block is never closed
            {{#if word}}{{else}}{{^}}{{/if}} => {{^}} => the `if` block cannot take this `else`
            {{/if}} => {{/if}} => no `if` block is open here
            """)
    void failsAtTheTag(String template, String tag, String message) {
        Template.Result result = render(template);

        assertThat(result.text()).isNull();
        assertThat(result.faults()).singleElement().satisfies(fault -> {
            assertThat(template.substring(fault.at().start(), fault.at().end())).isEqualTo(tag);
            assertThat(fault.message()).isEqualTo(message);
        });
    }

    static Stream<Arguments> bounded() {
        String deep = "the template nests more than 100 levels deep";
        return Stream.of(
                arguments("{{#if word}}".repeat(50_000), deep),
                arguments("{{#if blank}}" + "{{else if blank}}".repeat(50_000), deep),
                arguments("{{not " + "(not ".repeat(50_000), deep),
                arguments("{{len " + "[".repeat(50_000), deep),
                arguments("{{#*inline \"p\"}}{{> p}}{{> p}}{{/inline}}{{> p}}", deep),
                arguments(inLoops("", 40), "the template needs more than 2097152 steps"),
                arguments(inLoops("x".repeat(10_000), 20), "the template needs more than 16 MiB of output"));
    }

    @ParameterizedTest(name = "[{index}] {1}")
    @MethodSource
    void bounded(String template, String message) {
        assertThat(render(template).faults()).extracting(Fault::message).containsExactly(message);
    }

    @Test
    void theTemplatesOfADocumentShareALimit() {
        TemplateBudget budget = TemplateBudget.forDocument(1);
        String eightMebibytes = inLoops("x".repeat(1 << 13), 10);
        for (int i = 0; i < 32; i++) {
            assertThat(Template.render(eightMebibytes, ALIASES, budget).faults())
                    .isEmpty();
        }

        assertThat(Template.render("{{word}}", ALIASES, budget).faults())
                .extracting(Fault::message)
                .containsExactly("the document's templates need more than 256 MiB of output");
    }

    @Test
    void recordedCasesRenderAsRecorded() {
        Path file = Path.of(System.getProperty("setpoint.corpus"), "recorded", "templates.json");
        assumeTrue(Files.exists(file));
        JsonNode recorded = new JsonMapper().readTree(file);

        assertThat(recorded.get("cases")).isNotEmpty().allSatisfy(example -> {
            String template = example.get("template").asString();
            assertThat(Template.render(template, recorded.get("configs"), TemplateBudget.forDocument(1))
                            .text())
                    .isEqualTo(example.get("output").stringValue(null));
        });
    }

    @Test
    void fuzzingSeedsAndFindsPass() throws IOException {
        try (Stream<Path> inputs = Files.list(Path.of("src/test/resources/fuzz/TemplateFuzzer"))) {
            assertThat(inputs)
                    .isNotEmpty()
                    .allSatisfy(input -> TemplateFuzzer.fuzzerTestOneInput(Files.readAllBytes(input)));
        }
    }

    private static String inLoops(String body, int depth) {
        return "{{#each @root.ports}}".repeat(depth) + body + "{{/each}}".repeat(depth);
    }

    private static Template.Result render(String template) {
        return Template.render(template, ALIASES, TemplateBudget.forDocument(1));
    }
}
