package dev.setpoint.schema.spi.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Scalars;
import dev.setpoint.schema.spi.tree.Trees;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.DecimalNode;

class WritersTest {
    @Test
    void yamlIsBlockStyleAndQuotedOnlyWhereItMustBe() {
        String yaml = """
                name: web server
                "on": "1.10"
                "<<": "12:30:45"
                ports:
                  - host: 18446744073709551615
                    share: 1.10
                  - - --flag
                    - null
                script: |
                  set -e

                    echo "é"
                bell: "\\u0007"
                none: {}
                """;

        assertThat(YamlWriter.write(read(yaml, "a.yaml"))).isEqualTo(yaml);
    }

    @Test
    void jsonHasThreeLayouts() {
        JsonNode tree = read("{b: [1.50, 1e3, {}], a: \"\\e\\x7F\\x9B\\u2028é\"}", "a.yaml");
        String text = "\"\\u001B\\u007F\\u009B\\u2028é\"";

        assertThat(JsonWriter.compact(tree)).isEqualTo("{\"b\":[1.50,1.0e+3,{}],\"a\":" + text + "}");
        assertThat(JsonWriter.canonical(tree)).isEqualTo("{\"a\":" + text + ",\"b\":[1.5,1000,{}]}");
        assertThat(JsonWriter.pretty(tree))
                .isEqualTo("{\n  \"b\": [\n    1.50,\n    1.0e+3,\n    {}\n  ],\n  \"a\": " + text + "\n}\n");
    }

    @Test
    void aLongTextIsEncodedInPiecesAsItWouldBeWhole() {
        JsonNode tree = Binder.toJson(Collections.nCopies(500, Map.of("größe", List.of("→ \uD83D\uDE00", 1, "plain"))));

        assertThat(JsonWriter.prettyBytes(tree))
                .isEqualTo(JsonWriter.pretty(tree).getBytes(UTF_8));
    }

    @Property(seed = "1", tries = 2500)
    void anyStringReadsBackTheSame(@ForAll("strings") String text) {
        for (Object data : List.of(text, Map.of(text, List.of(text, Map.of(text, text))))) {
            JsonNode tree = Binder.toJson(data);
            String yaml = YamlWriter.write(tree);

            assertThat(read(yaml, "a.yaml")).isEqualTo(tree);
            assertThat(new Yaml().<Object>load(yaml)).as("YAML 1.1").isEqualTo(data);
            assertThat(read(JsonWriter.pretty(tree), "a.json")).isEqualTo(tree);
            // Jackson refuses half a surrogate pair in a key.
            if (UTF_8.newEncoder().canEncode(text)) {
                assertThat(JsonMapper.shared().readTree(JsonWriter.compact(tree)))
                        .isEqualTo(tree);
            }
        }
    }

    @Property(seed = "2", tries = 300)
    void anyNumberKeepsItsValue(@ForAll long digits, @ForAll @IntRange(min = -60, max = 60) int scale) {
        BigDecimal value = BigDecimal.valueOf(digits, scale);
        String yaml = YamlWriter.write(DecimalNode.valueOf(value));

        assertThat(read(yaml, "a.yaml").decimalValue()).isEqualByComparingTo(value);
        assertThat(new Yaml().<Number>load(yaml).doubleValue()).isEqualTo(Double.parseDouble(value.toString()));
        assertThat(JsonWriter.canonical(DecimalNode.valueOf(value.setScale(scale + 3))))
                .isEqualTo(JsonWriter.canonical(Trees.number(value)));
    }

    @Provide
    Arbitrary<String> strings() {
        Arbitrary<String> piece = Arbitraries.oneOf(
                Arbitraries.of("no", "ON", "y", "~", "null", "<<", "=", "---", "...", "=======", "```", "{{x}}", "😀"),
                Arbitraries.of("0x1F", "0b1", "0o7", "1e3", "1_0", "12:30", ".inf", "2024-01-02", "T03:04:05Z"),
                Arbitraries.of("a", "a\n", "\n", "\t", " ", "k".repeat(600)),
                Arbitraries.strings()
                        .withChars(
                                " \r:-+?,[]{}#&*!|>'\"%@`\\.019\u0085\u00A0\u2028\u3000\u200B\u2060\uFEFF\uFF1A\uD83D")
                        .ofMaxLength(2),
                Arbitraries.strings().all().ofMaxLength(2));
        return piece.list().ofMaxSize(4).map(pieces -> String.join("", pieces));
    }

    private static JsonNode read(String text, String name) {
        ParsedDocument document = (ParsedDocument) Document.of(text, name);
        assertThat(document.report().findings()).isEmpty();
        assertNoAmbiguousText(document.root());
        return Trees.toJson(document.root());
    }

    private static void assertNoAmbiguousText(Node node) {
        for (Node scalar : List.of(node, node.key())) {
            assertThat(Scalars.ambiguity(scalar).filter(found -> scalar.isString()))
                    .isEmpty();
        }
        node.children().forEach(WritersTest::assertNoAmbiguousText);
    }
}
