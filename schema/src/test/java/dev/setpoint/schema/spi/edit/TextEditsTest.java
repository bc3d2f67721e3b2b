package dev.setpoint.schema.spi.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class TextEditsTest {
    @Test
    void respellsInTheSameQuotesAndKeepsAnAnchor() {
        String text = "'a': &x one # why\n\"b\": *x\n";

        assertThat(edited(text, root -> TextEdits.respell(root.get("a").key(), "it's")))
                .isEqualTo("'it''s': &x one # why\n\"b\": *x\n");
        assertThat(edited(text, root -> TextEdits.respell(root.get("a"), "no")))
                .isEqualTo("'a': &x \"no\" # why\n\"b\": *x\n");
    }

    @Test
    void setsABlockBelowTheCommentOfItsLine() {
        assertThat(edited("a:\r\n  b: x # why\r\nc: 1", root -> TextEdits.set(root.at("a", "b"), data("k: [v]"))))
                .isEqualTo("a:\r\n  b: # why\r\n    k:\r\n      - v\r\nc: 1");
    }

    @Test
    void addsToJsonInItsOwnLayout() {
        assertThat(edited("{\n\t\"a\": 1\n}\n", root -> TextEdits.add(root, data("b: [c]"))))
                .isEqualTo("{\n\t\"a\": 1,\n\t\"b\": [\"c\"]\n}\n");
    }

    @Test
    void removesAnEntryWithItsOwnCommentsAlone() {
        String text = "- a: 1 # mine\n    # mine too\n  b: 2\n  # about c\n  c: 3\n";

        assertThat(edited(
                        text,
                        root -> TextEdits.remove(
                                root.get(0), List.of(root.get(0).get("a")))))
                .isEqualTo("- b: 2\n  # about c\n  c: 3\n");
    }

    static Stream<String> layouts() {
        String yaml = """
                # top
                a: 'x' # one
                b:
                - c: |
                    text
                  # between
                  d: [1, {e: f}, [], "g" ]
                  h:
                -   - i
                    - j
                -
                k:   # two
                    l: {
                      m: 1, # three
                      n: {}
                    }
                    o: folded
                      text
                p: [q
                  , r,]""";
        String json = "{\n  \"a\": [\n    1,\n    {\"b\": null,\"c\":{}}\n  ],\n  \"d\": \"e\"\n}\n";
        return Stream.of(yaml, yaml.replace("\n", "\r\n"), json);
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void everyEditOfEveryNodeGivesTheDataThatTheSameEditOfTheTreeGives(String text) {
        Node root = read(text, "a");
        List<Node> nodes = new ArrayList<>(List.of(root));
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            nodes.addAll(node.children());
            for (String value : List.of("x, y", "7", "\"two\\nlines\\n\"", "{s: [t, {u: v}]}", "[w]", "{}")) {
                if (i > 0) {
                    check(TextEdits.set(node, data(value)), new TreeEdit(root).replace(node, read(value, "v")), root);
                }
                if (node.isMapping()) {
                    TreeEdit added = new TreeEdit(root).add(node, List.of("z"), read(value, "v"));
                    check(TextEdits.add(node, "z", data(value)), added, root);
                }
            }
            for (int subset = 1; subset < 1 << node.children().size(); subset++) {
                List<Node> gone = new ArrayList<>(node.children());
                int bits = subset;
                gone.removeIf(child -> (bits >> node.children().indexOf(child) & 1) == 0);
                TreeEdit removed = new TreeEdit(root);
                gone.forEach(removed::remove);
                check(TextEdits.remove(node, gone), removed, root);
            }
        }
    }

    private static void check(List<TextEdit> edits, TreeEdit expected, Node root) {
        String before = root.source().text();
        String after = TextEdit.apply(before, edits);
        Node reread = read(after, before.startsWith("{") ? "a.json" : "a.yaml");
        assertThat(Trees.toJson(reread)).as(after).isEqualTo(Trees.toJson(expected.result()));
        assertThat(after.replace("\r\n", "").contains("\n")).isEqualTo(!before.contains("\r") && after.contains("\n"));
    }

    private static String edited(String text, Function<Node, List<TextEdit>> edit) {
        return TextEdit.apply(text, edit.apply(read(text, "a")));
    }

    private static JsonNode data(String yaml) {
        return Trees.toJson(read(yaml, "value.yaml"));
    }

    private static Node read(String text, String name) {
        Findings findings = new Findings();
        Node root = ParsedDocument.onlyRoot(Document.of(text, name.contains(".") ? name : name + ".yaml"), findings);
        assertThat(findings.hasErrors()).as(text).isFalse();
        return root;
    }
}
