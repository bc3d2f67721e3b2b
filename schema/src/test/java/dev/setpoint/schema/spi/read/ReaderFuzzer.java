package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Scalars;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.schema.spi.write.YamlWriter;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** What must hold for any bytes at all. Run it with {@code scripts/fuzz ReaderFuzzer}. */
public final class ReaderFuzzer {
    private static final Limits LIMITS = Limits.DEFAULT.withMaxAliasNodes(2000);

    private ReaderFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        for (String name : List.of("-", "a.json")) {
            for (ParsedDocument part : ParsedDocument.partsOf(Document.of(bytes, name, LIMITS))) {
                check(part);
                check(part.withLiteralMergeKeys());
            }
        }
    }

    private static void check(ParsedDocument document) {
        for (Finding finding : document.report().findings()) {
            String excerpt = finding.excerpt() == null ? "" : finding.excerpt().text();
            require(finding.hint() != null, "a finding has a hint");
            require(finding.span().line() > 0 && finding.span().column() > 0, "a finding has a position");
            require((finding.message() + excerpt).chars().noneMatch(Character::isISOControl), "controls are escaped");
        }
        if (!document.root().exists()) {
            require(document.report().hasErrors(), "a document without a tree has an error");
            return;
        }
        visit(document.root());
        JsonNode tree = Trees.toJson(document.root());
        requireSame(tree, Document.of(YamlWriter.write(tree), "a.yaml"));
        requireSame(tree, Document.of(JsonWriter.compact(tree), "a.json"));
    }

    private static void visit(Node node) {
        require(node.start() <= node.end(), "a node ends after it starts");
        require(node.place().span().line() > 0, "a node has a position");
        Scalars.ambiguity(node).ifPresent(found -> require(!found.becomes().isEmpty(), "an ambiguity has words"));
        node.children().forEach(ReaderFuzzer::visit);
    }

    private static void requireSame(JsonNode tree, Document written) {
        // Normalising a number at the limit, such as 12e9999, can take its exponent past it.
        if (written.report().findings().stream().anyMatch(f -> f.rule().equals("number.too-large"))) {
            return;
        }
        require(written.report().findings().isEmpty(), "what is written has no findings");
        JsonNode read = Trees.toJson(((ParsedDocument) written).root());
        require(JsonWriter.canonical(read).equals(JsonWriter.canonical(tree)), "what is written reads back the same");
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new AssertionError(rule);
        }
    }
}
