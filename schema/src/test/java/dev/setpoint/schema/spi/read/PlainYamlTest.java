package dev.setpoint.schema.spi.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainYamlTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a: b",
                "a: b\n  c\n",
                "a:\n  b\n",
                "a: |\n  b\n",
                "a: \"b\\n\"\n",
                "a: 'it''s'\n",
                "a : b\n'c'  :\n",
                "a: |\nb: c\n",
                "a:\n  - 'b\n  c'\n",
                "- >-\n  b\n  c\n\n  d\n    e\n  # f\n\n# g\n- |\n  h\n",
                "a: 'b  \n\n  c'\nd: \"e\\\n  \\ f\\u00e9\"\n",
                "a: b\n\n  - c\n  # d\ne: f\n",
                "# first\n\n--- # marker\na: 1 # why\n\n  # indented\nb:\n",
                "a:\r\n  b: 'c d'\r\n  \"e\": \"\"\r\n",
                "a:\n- b\n-\n- - c\n  - d: e\n    f:\n    - g\nh: i\n",
                "  -   a: http://b:80/#c  \n      d: -1\n",
                "a: [b, 'c', 1.10, ]\nd: []\ne: { }\nf:\n  - [g]\n",
                "größe: 日本語\n",
                "a: 1\na: 2\nb: 1e99999\n",
                "a:\n  <<:\n    b: 1\n  c: 2\n"
            })
    void readsPlainYamlAsTheFullParserDoes(String text) {
        assertThat(PlainYamlFuzzer.compare(text)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "text",
                "a: b\n  c: d\n",
                "a: |+\n  b\n",
                "a: |2\n  b\n",
                "a: |\r\n  b\r\n",
                "a: 'b\nc'\n",
                "- 'a\n  b': c\n",
                "a: \"\\ud800\"\n",
                "a: &b c\n",
                "a: !!str b\n",
                "a: {b: c}\n",
                "a: [b,\n  c]\n",
                "a: {{b}}\n",
                "a:\tb\n",
                "a: b\rc: d\r",
                "a: b\u00A0\n",
                "a: b: c\n",
                "a: \"b\"#c\n",
                "a:\n    b: 1\n  c: 2\n",
                "a: 1\n- b\n",
                "- a\nb: 1\n",
                "a: 1\n---\nb: 2\n",
                "a: 1\n--- b: 2\n",
                "a: 1\n<<<<<<< b: 2\n",
                "a: 1 # \u0007\n"
            })
    void leavesTheRestToTheFullParser(String text) {
        assertThat(PlainYamlFuzzer.compare(text)).isFalse();
    }

    @Test
    void leavesLongKeysAndDeepNestingToTheFullParser() {
        assertThat(PlainYamlFuzzer.compare("k".repeat(1000) + ": a")).isTrue();
        assertThat(PlainYamlFuzzer.compare("k".repeat(1025) + ": a")).isFalse();
        assertThat(PlainYamlFuzzer.compare("- ".repeat(40) + "a")).isTrue();
        assertThat(PlainYamlFuzzer.compare("- ".repeat(41) + "a")).isFalse();
    }

    @Test
    void agreesOnSavedInputs() throws IOException, URISyntaxException {
        Path saved = Path.of(getClass().getResource("/fuzz/PlainYamlFuzzer").toURI());

        assertThat(countTaken(saved)).isPositive();
    }

    @Test
    void agreesOnRealFiles() throws IOException {
        Path corpus = Path.of(System.getProperty("setpoint.corpus", "absent"));
        assumeTrue(Files.isDirectory(corpus));

        assertThat(countTaken(corpus)).isPositive();
    }

    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    @Property(seed = "10", tries = 20_000)
    void agreesOnAnyLines(@ForAll("lines") List<String> lines) {
        boolean taken = PlainYamlFuzzer.compare(String.join("", lines));

        Statistics.collect(taken);
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 5));
    }

    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    @Property(seed = "10", tries = 5_000)
    void agreesOnValuesOfSeveralLines(@ForAll("longValues") String text) {
        Statistics.collect(PlainYamlFuzzer.compare(text));
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 10));
    }

    @Provide
    Arbitrary<String> longValues() {
        Arbitrary<String> piece = Arbitraries.frequencyOf(
                Tuple.of(5, Arbitraries.of("a", "b c", " ", "\n", "\n ", "\n   ", "\n   d", "\n    ", "\n     ")),
                Tuple.of(1, Arbitraries.of("#", ":", "- ", "'", "''", "\"", "\\", "\\n", "\\u00e9", "\\L", "\t", "\r")),
                Tuple.of(1, Arbitraries.of("&e", "*e", "{{", "[", "---", "|", "1", "\u00A0", "é")));
        return Combinators.combine(
                        Arbitraries.of("k: ", "- ", "- k: ", "k:\n  ", "k:\n- ", "k:\n  - ", "k:\n  l: ", "-\n "),
                        Arbitraries.of("xV", "'V'", "\"V\"", "|\n   xV", ">\n   xV", ">- \n   xV", "|-V", ">V"),
                        piece.list().ofMaxSize(7),
                        Arbitraries.of("", "\n", "\nm: n\n", "\n  m: n\n", "\n- m\n", "\n # m\n", "\n---\nm: n"))
                .as((owner, form, pieces, rest) -> owner + form.replace("V", String.join("", pieces)) + rest);
    }

    @Provide
    Arbitrary<List<String>> lines() {
        Arbitrary<String> scalar = Arbitraries.frequencyOf(
                Tuple.of(6, Arbitraries.of("a", "b c", "1", "~", "<<", "'d'", "\"e\"", "-f", "g:h")),
                Tuple.of(
                        1,
                        Arbitraries.strings()
                                .withChars("a1 -.:#,?[]{}'\"\\&*!|>%<=~/\té→\u00A0\u007F\uFB01")
                                .ofMaxLength(4)));
        Arbitrary<String> content = Combinators.combine(
                        Arbitraries.of(
                                "K:",
                                "K:",
                                "K: V",
                                "K: V",
                                "K : V",
                                "K: [V, K]",
                                "- V",
                                "- K: V",
                                "- K:",
                                "-",
                                "- - V",
                                ""),
                        scalar,
                        scalar)
                .as((form, key, value) -> form.replace("K", key).replace("V", value));
        return Combinators.combine(
                        Arbitraries.of("", "", "", " ", "  ", "  ", "    "),
                        content,
                        Arbitraries.of("\n", "\n", "\n", "\r\n", " \n", " # c\n", "\n\n", "\n---\n", ""))
                .as((indent, line, end) -> indent + line + end)
                .list()
                .ofMinSize(1)
                .ofMaxSize(5);
    }

    private static int countTaken(Path folder) throws IOException {
        int taken = 0;
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                taken += PlainYamlFuzzer.compare(new String(Files.readAllBytes(file), StandardCharsets.UTF_8)) ? 1 : 0;
            }
        }
        return taken;
    }
}
