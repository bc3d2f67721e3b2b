package dev.setpoint.schema.spi.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Span;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableParserTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,label\nf1,\"a,b;\nc\"\nf2,\n",
                "\uFEFFid;label\r\nf1;\"a,b;\r\nc\"\r\n;\r\n\r\nf2;",
                "id\tlabel\rf1\t\"a,b;\nc\"\rf2",
                "id , label\n f1 , \"a,b;\nc\"\nf2,  \n",
                "sep=;\nid;label\nf1;\"a,b;\nc\"\nf2;\n",
                "Fans, hall 3;;\n;;\nid; label ;\nf1;\"a,b;\nc\" ;\nf2; ;\n",
                "Fans\n\n\"id\",\"label\"\n\"f1\",\"a,b;\nc\"\n\"f2\",\"\"\n"
            })
    void readsATableHoweverItWasSaved(String text) {
        Document table = Document.of(text, "Fans.CSV");

        assertThat(table.report().findings()).isEmpty();
        assertThat(JsonWriter.compact(
                        Trees.toJson(ParsedDocument.partsOf(table).get(0).root())))
                .isEqualTo("[{\"id\":\"f1\",\"label\":\"a,b;\\nc\"},{\"id\":\"f2\",\"label\":null}]");
    }

    @Test
    void cellsKnowTheirPlace() {
        Document table = Document.of("a,b,c\r\n\r\n\"x\"\"\r\ny\",😀,z\r\n,2,\r\n", "t.csv");

        assertThat(table.locate("/0/a")).contains(new Span(3, 1, 4, 3));
        assertThat(table.locate("/0/c")).contains(new Span(4, 6, 4, 7));
        assertThat(table.locate("/1/a")).contains(new Span(5, 1, 5, 2));
        assertThat(table.locate("/1/b")).contains(new Span(5, 2, 5, 3));
        assertThat(table.locate("/1/c")).contains(new Span(5, 3, 5, 4));
    }

    @Test
    void faultsAreLocated() {
        assertThat(report("a,b\n1,2\n3,\"4\n5,6\n"))
                .startsWith("t.csv:3:1: error: a quoted cell")
                .endsWith("[table.syntax]");
        assertThat(report("a,b,a\n1,2,3")).startsWith("t.csv:1:5:").endsWith("[table.header]");
        assertThat(report("a,b\n1,2,3,4\n5,6"))
                .startsWith("t.csv:2:5:")
                .endsWith("[table.extra-cell]")
                .hasLineCount(1);
        assertThat(report(",,\n\n")).endsWith("[file.empty]");
    }

    @Test
    void wideHeaderOverShortRowsIsLimited() {
        Document table = Document.of("a,b,c\n1\n2\n", "t.csv", Limits.DEFAULT.withMaxAliasNodes(3));

        assertThat(table.report().toString()).startsWith("t.csv:3:1: error: filling up short rows");
    }

    private static String report(String text) {
        return Document.of(text, "t.csv").report().toString();
    }
}
