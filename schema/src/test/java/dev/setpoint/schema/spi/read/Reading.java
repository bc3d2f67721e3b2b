package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.List;

/** Shows the outcome of reading as text that a test can compare. */
final class Reading {
    private Reading() {}

    static ParsedDocument yaml(String text) {
        return (ParsedDocument) Document.of(text, "a.yaml");
    }

    /** Returns each document's data as JSON, or {@code -} if it has no tree. */
    static List<String> data(Document document) {
        return ParsedDocument.partsOf(document).stream()
                .map(part -> part.root().exists() ? JsonWriter.compact(Trees.toJson(part.root())) : "-")
                .toList();
    }

    static List<String> findings(Document document) {
        return document.report().findings().stream().map(Reading::show).toList();
    }

    static String position(Node node) {
        return node.place().span().line() + ":" + node.place().span().column();
    }

    private static String show(Finding finding) {
        return finding.toString().substring(finding.file().length() + 1);
    }
}
