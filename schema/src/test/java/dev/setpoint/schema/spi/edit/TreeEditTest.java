package dev.setpoint.schema.spi.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.List;
import org.junit.jupiter.api.Test;

class TreeEditTest {
    private static final RuleId RULE = RuleId.of("value.type");

    private final Findings findings = new Findings();
    private final Node root = read("a: 1\nb: [x, y]\nc: {d: 2}\n", "one.yaml");

    @Test
    void makesEveryChangeInOnePassAndLeavesTheTreeAlone() {
        Node result = new TreeEdit(root)
                .rename(root.get("a"), "z")
                .remove(root.get("b").get(0))
                .replace(root.at("c", "d"), Derive.text("two", root.at("c", "d")))
                .add(root, List.of("c", "e", "f"), root.get("a"))
                .add(root, List.of("b"), root.get("a"))
                .result();

        assertThat(Trees.toJson(result)).hasToString("{\"z\":1,\"b\":[\"y\"],\"c\":{\"d\":\"two\",\"e\":{\"f\":1}}}");
        assertThat(result.at("c", "e", "f").origin()).isSameAs(root.get("a"));
        assertThat(root.get("b").get(1).pointer()).isEqualTo("/b/1");
    }

    @Test
    void filesAFindingWhereTheValueWasWritten() {
        Node other = read("deep: {e: 3}", "two.yaml");
        Node merged = Derive.mapping(List.of(root.get("a"), other.at("deep", "e")), root);

        findings.error(RULE, Derive.copy(merged).get("e"), "wrong", null);

        Finding finding = findings.report().findings().get(0);
        assertThat(finding.file() + finding.pointer()).isEqualTo("two.yaml/deep/e");
        assertThat(findings.hasErrorAt(merged.get("e"))).isTrue();
    }

    @Test
    void saysNothingAboutAStandIn() {
        TreeEdit edit = new TreeEdit(root).remove(root.get("a")).addStandIn(root, List.of("a"));

        findings.error(RULE, Derive.copy(edit.resultWithStandIns()).get("a"), "wrong", null);

        assertThat(edit.resultWithStandIns().has("a")).isTrue();
        assertThat(edit.result().has("a")).isFalse();
        assertThat(findings.problems()).isEmpty();
    }

    @Test
    void usesOneDerivedValueTwice() {
        Node text = Derive.text("t", root);

        Node mapping = Derive.mapping(List.of(Derive.member("p", root, text), Derive.member("q", root, text)), root);

        assertThat(mapping.members()).extracting(Node::pointer).containsExactly("/p", "/q");
    }

    private Node read(String text, String name) {
        return ParsedDocument.onlyRoot(Document.of(text, name), findings);
    }
}
