package dev.setpoint.schema.spi.read;

import static dev.setpoint.schema.spi.read.Reading.data;
import static dev.setpoint.schema.spi.read.Reading.findings;
import static dev.setpoint.schema.spi.read.Reading.yaml;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FaultsTest {
    /** Reads the pairs of faults.txt, whose first lines say how they are written. */
    static Stream<Arguments> pairs() throws IOException {
        try (InputStream in = FaultsTest.class.getResourceAsStream("faults.txt")) {
            return Stream.of(new String(in.readAllBytes(), UTF_8).split("\n\n"))
                    .skip(1)
                    .map(pair -> {
                        List<String> lines = pair.lines().toList();
                        String[] input = lines.get(0).split(" ", 2);
                        return arguments(input[0], input[1], lines.subList(1, lines.size()));
                    });
        }
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("pairs")
    void namesTheCauseAtItsLine(String name, String input, List<String> expected) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            Document document =
                    Document.of(input.replace("⏎", lineEnd).replace('→', '\t').replace('°', '\u00A0'), name);
            List<String> outcome = new ArrayList<>(findings(document));
            data(document).stream().filter(json -> !json.equals("-")).forEach(json -> outcome.add("= " + json));

            assertThat(outcome).isEqualTo(expected);
        }
    }

    static Stream<Arguments> bytes() {
        return Stream.of(
                arguments(new byte[0], "1:1: error: the file is empty [file.empty]"),
                arguments(
                        "a: 1\nb: café\n".getBytes(ISO_8859_1),
                        "2:7: error: the byte 0xE9 is not UTF-8 [encoding.invalid]"),
                arguments(
                        "a: 1\n".getBytes(UTF_16LE),
                        "1:1: error: the file seems to be UTF-16 without a byte order mark [encoding.invalid]"),
                arguments(
                        "\uFEFFa: 1".getBytes(Charset.forName("UTF-32LE")),
                        "1:1: error: the file is UTF-32, not UTF-8 [encoding.invalid]"),
                arguments(
                        new byte[] {-1, -2, 'a', 0, 'b'},
                        "1:2: error: the file starts as UTF-16, but these bytes are not [encoding.invalid]"),
                arguments(
                        new byte[] {0x1F, (byte) 0x8B, 8, 0, 0, 0, 0, 0, 0, 3},
                        "1:1: error: the file is binary, not YAML or JSON [file.binary]"),
                arguments(
                        "a: 😀\nb: \u001B[31m".getBytes(UTF_8),
                        "2:4: error: the control character U+001B is not allowed here [syntax.control-character]"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("bytes")
    void refusesWhatIsNotText(byte[] bytes, String finding) {
        assertThat(findings(Document.of(bytes, "a.yaml"))).containsExactly(finding);
    }

    @Test
    void replacementCharacterIsTextButHalfASurrogatePairIsNot() {
        assertThat(data(yaml("a: \uFFFD"))).containsExactly("{\"a\":\"\uFFFD\"}");
        assertThat(findings(yaml("a: \uD83D")))
                .containsExactly("1:4: error: the text holds half of a surrogate pair [encoding.invalid]");
    }

    @Test
    void faultThatIsReadPastMarksItsNodeAndEachAliasOfIt() {
        ParsedDocument document = yaml("a: &a\n  b: {{x}}\nc: *no\nd: !Ref x\ne\u00A0: 1\nf: *a\ng: {<<: *no}\nh: 1");
        Findings findings = document.newFindings();
        Node root = document.root();

        assertThat(List.of(
                        root.at("a", "b"),
                        root.get("c"),
                        root.get("d"),
                        root.get("e").key(),
                        root.at("f", "b"),
                        root.get("g")))
                .allMatch(findings::hasErrorAt);
        assertThat(findings.hasErrorAt(root.get("h"))).isFalse();
        assertThat(findings.report().findings())
                .map(finding -> finding.pointer())
                .containsExactly("/a/b", "/c", "/d", "/e", "/g");
    }
}
