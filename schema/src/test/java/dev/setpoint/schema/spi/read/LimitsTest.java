package dev.setpoint.schema.spi.read;

import static dev.setpoint.schema.spi.read.Reading.findings;
import static dev.setpoint.schema.spi.read.Reading.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    @Test
    void largeFileIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.yaml");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((64 << 20) + 1);
        }
        Document document = Document.read(file);

        assertThat(findings(document))
                .containsExactly("1:1: error: the input is larger than the size limit of 64 MiB [limit.file-size]");
        assertThat(hint(document))
                .isEqualTo("split it, or raise the limit with `--max-file-size` (in Java, `Limits.withMaxFileSize`)");
    }

    @Test
    void streamIsReadOneBytePastTheLimit() throws IOException {
        ByteArrayInputStream in = new ByteArrayInputStream(new byte[100]);
        Limits limits = Limits.DEFAULT.withMaxFileSize(5);

        assertThat(findings(Document.read(in, "-", limits)))
                .containsExactly("1:1: error: the input is larger than the size limit of 5 bytes [limit.file-size]");
        assertThat(in.available()).isEqualTo(94);
        assertThat(findings(Document.of("a: é", "-", limits))).isEmpty();
        assertThat(findings(Document.of("a: éa", "-", limits))).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.yaml", "a.json"})
    void nestingStopsAt200Levels(String name) {
        Document tooDeep = Document.of(nested(201), name);

        assertThat(findings(Document.of(nested(200), name))).isEmpty();
        assertThat(findings(tooDeep))
                .containsExactly("1:201: error: the nesting is deeper than the limit of 200 levels [limit.depth]");
        assertThat(hint(tooDeep)).contains("`--max-depth`", "`Limits.withMaxDepth`");
    }

    @Test
    void aliasCannotCarryNestingPastTheLimit() {
        assertThat(findings(yaml("a: &a " + nested(199) + "\nb: *a\nc: [*a]")))
                .containsExactly("3:5: error: the nesting is deeper than the limit of 200 levels [limit.depth]");
    }

    @Test
    void raisedDepthEndsInAFindingRatherThanAnOverflow() {
        Limits limits = Limits.DEFAULT.withMaxDepth(1_000_000);
        Document deep = Document.of("- ".repeat(100_000) + "x", "a.yaml", limits);
        Document aliased = Document.of("- &a\n  " + "- ".repeat(100_000) + "x\n- *a", "a.yaml", limits);

        assertThat(findings(deep)).isEmpty();
        assertThat(deep.bind(Object.class).report().findings())
                .map(Finding::rule)
                .containsExactly("limit.depth");
        assertThat(aliased.report().findings()).map(Finding::rule).containsExactly("limit.depth");
    }

    @Test
    void aliasBombIsRefusedAtTheAliasThatPassesTheLimit() {
        StringBuilder bomb = new StringBuilder("a0: &a0 [x, x, x, x, x, x, x, x, x]\n");
        for (int i = 1; i < 30; i++) {
            bomb.append("a%1$s: &a%1$s [%2$s]\n".formatted(i, ("*a" + (i - 1) + ", ").repeat(9)));
        }
        Document document = yaml(bomb.toString());

        assertThat(findings(document))
                .containsExactly(
                        "7:10: error: expanding aliases adds more than the limit of 1,000,000 nodes [limit.alias-nodes]");
        assertThat(hint(document)).contains("`--max-alias-nodes`", "`Limits.withMaxAliasNodes`");
    }

    @Test
    void aliasBudgetIsForTheWholeFileAndCountsLongText() {
        Limits limits = Limits.DEFAULT.withMaxAliasNodes(3);
        String three = "[&a {k: v}, *a]\n";

        assertThat(findings(Document.of(three, "-", limits))).isEmpty();
        assertThat(findings(Document.of(three + ("---\n" + three).repeat(2), "-", limits)))
                .containsExactly(
                        "3:13: error: expanding aliases adds more than the limit of 3 nodes [limit.alias-nodes]");
        assertThat(findings(Document.of("[&a " + "x".repeat(1000) + ", *a]", "-", limits)))
                .hasSize(1);
    }

    @Test
    void longScalarAndLongCommentAreRead() {
        String text = "x".repeat(10_000_000);

        assertThat(yaml("# " + text + "\na: " + text).root().get("a").text().length())
                .isEqualTo(text.length());
    }

    @Test
    void millionDigitNumberIsRefused() {
        assertThat(yaml("a: " + "7".repeat(1_000_000)).report().findings())
                .map(Finding::rule)
                .containsExactly("number.too-large");
    }

    private static String nested(int levels) {
        return "[".repeat(levels) + "]".repeat(levels);
    }

    private static String hint(Document document) {
        return document.report().findings().get(0).hint();
    }
}
