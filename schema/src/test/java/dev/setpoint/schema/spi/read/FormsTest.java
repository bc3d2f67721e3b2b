package dev.setpoint.schema.spi.read;

import static dev.setpoint.schema.spi.read.Reading.data;
import static dev.setpoint.schema.spi.read.Reading.findings;
import static dev.setpoint.schema.spi.read.Reading.position;
import static dev.setpoint.schema.spi.read.Reading.yaml;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Span;
import dev.setpoint.schema.spi.tree.Node;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FormsTest {
    private static final String CLEAN = "é: |\n  one\n  二\n😀: [1.10, x]\n";
    private static final String JSON = "{\"é\":\"one\\n二\\n\",\"😀\":[1.10,\"x\"]}";

    static Stream<Arguments> forms() {
        String windows = "\uFEFF" + CLEAN.replace("\n", "\r\n");
        return Stream.of(
                form("clean", CLEAN, "4:11"),
                form("CRLF", CLEAN.replace("\n", "\r\n"), "4:11"),
                form("CR", CLEAN.replace("\n", "\r"), "4:11"),
                form("mixed line ends", "é: |\r\n  one\r  二\n😀: [1.10, x]\r", "4:11"),
                form("UTF-8 mark", "\uFEFF" + CLEAN, "4:11"),
                argumentSet("UTF-16LE", windows.getBytes(UTF_16LE), "4:11"),
                argumentSet("UTF-16BE", windows.getBytes(UTF_16BE), "4:11"),
                form("no final line break", CLEAN.strip(), "4:11"),
                form("comments and blank lines", "# 😀\n\n" + CLEAN + "\n  # end", "6:11"),
                form("markers", "--- # start\n" + CLEAN + "...\n", "5:11"),
                form("empty documents", "---\n---\n# none\n---\n" + CLEAN + "---\n", "8:11"),
                form("directive", "%YAML 1.1\n---\n" + CLEAN, "6:11"),
                form("flow style", "{é: \"one\\n二\\n\", 😀: [1.10, x,]}", "1:27"),
                form("JSON", JSON, "1:27"),
                form(
                        "JSON with tabs",
                        "{\n\t\"\\u00e9\": \"one\\n二\\n\",\n\t\"\\ud83d\\ude00\": [1.10,\n\t\t\"x\"]}",
                        "4:3"),
                form("tab after a colon", CLEAN.replace(": ", ":\t"), "4:11"),
                form("core tags", "é: !!str \"one\\n二\\n\"\n😀: !!seq [!!float 1.10, x]", "2:25"),
                form("merge key", "<<: {é: \"one\\n二\\n\"}\n😀: [1.10, x]", "2:11"));
    }

    private static Arguments form(String name, String text, String position) {
        return argumentSet(name, text.getBytes(UTF_8), position);
    }

    @ParameterizedTest
    @MethodSource("forms")
    void readsAsTheCleanFile(byte[] bytes, String position) throws IOException {
        Document document = Document.read(new ByteArrayInputStream(bytes), "-");

        assertThat(findings(document)).isEmpty();
        assertThat(data(document)).containsExactly(JSON);
        assertThat(position(((ParsedDocument) document).root().get("😀").get(1)))
                .isEqualTo(position);
        assertThat(document.bytes()).isEqualTo(bytes);
    }

    @Test
    void extensionsAreReadInAnyLetterCase(@TempDir Path folder) throws IOException {
        String text = "{\"a\": 1,}";

        assertThat(findings(Document.read(Files.writeString(folder.resolve("-a b.Yml"), text))))
                .isEmpty();
        assertThat(findings(Document.read(Files.writeString(folder.resolve("a.JSON"), text))))
                .containsExactly("1:8: error: JSON does not allow a trailing comma [json.trailing-comma]");
    }

    @Test
    void ownKeysWinOverMergedOnesAndEarlierDonorsOverLater() {
        ParsedDocument document = yaml("- &b {x: 1, y: 2}\n- &c {y: 3, z: 4, w: 5}\n- {x: 0, <<: [*b, *c], z: 9}");

        assertThat(data(document).get(0)).endsWith("{\"x\":0,\"y\":2,\"w\":5,\"z\":9}]");
        assertThat(document.root().get(2).get("y").pointer()).isEqualTo("/2/y");
        assertThat(position(document.root().get(2).get("y"))).isEqualTo("1:16");
    }

    @Test
    void mergeKeyCanBeAnOrdinaryKey() {
        ParsedDocument plain = yaml("'<<': {a: 1}");
        ParsedDocument literal = yaml("<<: text").withLiteralMergeKeys();

        assertThat(data(plain)).containsExactly("{\"<<\":{\"a\":1}}");
        assertThat(plain.withLiteralMergeKeys()).isSameAs(plain);
        assertThat(data(literal)).containsExactly("{\"<<\":\"text\"}");
        assertThat(findings(literal)).isEmpty();
    }

    @Test
    void aliasTakesTheLatestAnchorOfItsName() {
        assertThat(data(yaml("[&a 1, *a, &a [&a 2], *a, {*a : x}]"))).containsExactly("[1,1,[2],2,{\"2\":\"x\"}]");
    }

    @Test
    void anchorsMayHoldDotsAndSlashesAndTextLikeThemIsKept() {
        assertThat(data(yaml("- &app.io/v1 1\n- *app.io/v1\n- see *a.b/c\n- \"x &a.b\\/c\"\n- |\n  *a.b\n")))
                .containsExactly("[1,1,\"see *a.b/c\",\"x &a.b/c\",\"*a.b\\n\"]");
    }

    @Test
    void eachDocumentHasItsOwnBytesAndABrokenOneCostsNoOther() {
        Document document = Document.of("# é\r\na: 1\r\n---\r\nb: [\r\n---\r\n---\r\nc: 😀\r\n", "a.yaml");

        assertThat(data(document)).containsExactly("{\"a\":1}", "-", "{\"c\":\"😀\"}");
        assertThat(findings(document)).containsExactly("4:4: error: this `[` is never closed [syntax.invalid]");
        assertThat(document.split())
                .map(part -> new String(part.bytes(), UTF_8))
                .containsExactly("# é\r\na: 1\r\n", "---\r\nb: [\r\n", "---\r\nc: 😀\r\n");
        assertThat(ParsedDocument.partsOf(document))
                .map(ParsedDocument::isFirst)
                .containsExactly(true, false, false);
    }

    @Test
    void partOfAUtf16FileCanBeReadAgain() {
        Document document = Document.of("\uFEFFa: 1\n---\nb: é\n".getBytes(UTF_16LE), "a.yaml");

        assertThat(data(Document.of(document.split().get(1).bytes(), "b.yaml"))).containsExactly("{\"b\":\"é\"}");
    }

    @Test
    void joinedFilesKeepTheirByteOrderMarksOutOfTheData() {
        assertThat(data(Document.of("\uFEFFa: 1\n---\n\uFEFFb: 2\n\uFEFF---\nc: 3\n", "-")))
                .containsExactly("{\"a\":1}", "{\"b\":2}", "{\"c\":3}");
    }

    @Test
    void documentAfterAnEmptyOneIsNotTheFirst() {
        assertThat(yaml("# note\n---\na: 1").isFirst()).isTrue();
        assertThat(yaml("---\n---\na: 1").isFirst()).isFalse();
    }

    @Test
    void blockOfTextEndsAtItsLastCharacter() {
        assertThat(yaml("a: |\n  x😀\n\n\nb: 1").root().get("a").place().span()).isEqualTo(new Span(1, 4, 2, 5));
    }

    @Test
    void emojiSurvivesTheEdgeOfTheParsersBuffer() {
        for (int padding = 65_529; padding < 65_536; padding++) {
            String text = "x".repeat(padding) + "😀😀";
            ParsedDocument document = yaml("a: " + text + "\r\nb: 1");

            assertThat(document.root().get("a").text()).isEqualTo(text);
            assertThat(position(document.root().get("b"))).isEqualTo("2:4");
        }
    }

    @Test
    void everyEscapeOfYamlIsRead() {
        Node root = yaml("- \"\\L\\P\\\\L\\N\\_\\e\\ \\\t\\/\\x41\"\n- C:\\Logs\\\\P\n- '\\P'")
                .root();

        assertThat(root.items())
                .map(Node::text)
                .containsExactly("\u2028\u2029\\L\u0085\u00A0\u001B \t/A", "C:\\Logs\\\\P", "\\P");
    }

    @Test
    void blockOfTextAtTheEndNeedsNoFinalLineBreak() {
        assertThat(data(yaml("a: |\n  x"))).containsExactly("{\"a\":\"x\\n\"}");
        assertThat(data(yaml("a: |-\n  x"))).containsExactly("{\"a\":\"x\"}");
    }

    @Test
    void numbersAreExact() {
        String numbers = "[18446744073709551615,0.12345678901234567890123456789,-9223372036854775809]";

        assertThat(data(yaml("# YAML\n" + numbers))).containsExactly(numbers);
        assertThat(data(Document.of(numbers, "a.json"))).containsExactly(numbers);
    }
}
