package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Scalars;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.YamlWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;

/** One YAML document with its tree. Input that could not be parsed is one too, with an absent root and an error. */
public final class ParsedDocument implements Document {
    private final Parse parse;
    private final boolean first;
    private final Supplier<byte[]> bytes;
    private final Supplier<Parse> unmerged;

    ParsedDocument(Parse parse, boolean first, Supplier<byte[]> bytes, Supplier<Parse> unmerged) {
        this.parse = parse;
        this.first = first;
        this.bytes = bytes;
        this.unmerged = unmerged;
    }

    static ParsedDocument refused(byte[] bytes, Problem cause) {
        Parse parse = Parse.refused(cause);
        return new ParsedDocument(parse, true, bytes::clone, () -> parse);
    }

    /** Returns the YAML documents of an input; there is always at least one. */
    public static List<ParsedDocument> partsOf(Document document) {
        return document instanceof ParsedDocument single
                ? List.of(single)
                : document.split().stream().map(ParsedDocument.class::cast).toList();
    }

    /** Returns the tree of an input that must hold one document, after passing on the problems of reading it. */
    public static Node onlyRoot(Document document, Findings findings) {
        return onlyRoot(partsOf(document), findings);
    }

    public static Node onlyRoot(List<ParsedDocument> parts, Findings findings) {
        parts.forEach(part -> findings.addAll(part.problems()));
        if (parts.size() > 1 && parts.get(1).root().exists()) {
            findings.error(
                    CommonRules.DOCUMENT_SEVERAL,
                    parts.get(1).root(),
                    "a second document starts here, but one is expected",
                    "give each document a file of its own");
        }
        return parts.get(0).root();
    }

    public Node root() {
        return parse.root();
    }

    public List<Problem> problems() {
        return parse.problems();
    }

    /** Whether this is a {@code .csv} or {@code .tsv} file, whose root is a list of rows with text, or null, for each column. */
    public boolean isTable() {
        return DecodedInput.isNamedTable(name());
    }

    /** Returns the names in the header of a table, which has them even if it has no rows. Any other document has none. */
    public List<Node> columns() {
        return isTable() && root().exists() ? new TableParser(root().source()).columns() : List.of();
    }

    /** Whether no other document, not even an empty one, comes before this one in its input. */
    public boolean isFirst() {
        return first;
    }

    /** Returns the document as read by a consumer for which {@code <<} is an ordinary key. */
    public ParsedDocument withLiteralMergeKeys() {
        return parse.merged() ? new ParsedDocument(unmerged.get(), first, bytes, unmerged) : this;
    }

    /**
     * Makes a document of each of some nodes, which stay in this tree. A problem of reading
     * goes to the last node that starts before it, or else to the first.
     */
    public List<ParsedDocument> narrowedTo(List<Node> nodes) {
        NavigableMap<Integer, List<Problem>> byStart = new TreeMap<>();
        nodes.forEach(node -> byStart.put(node.start(), new ArrayList<>()));
        for (Problem problem : problems()) {
            int start = Math.max(problem.place().start(), byStart.firstKey());
            byStart.floorEntry(start).getValue().add(problem);
        }
        List<ParsedDocument> parts = new ArrayList<>();
        for (Node node : nodes) {
            // Aliases of one node start at one place, and only the first gets its problems.
            Parse part = new Parse(node, Objects.requireNonNullElse(byStart.remove(node.start()), List.of()), false);
            parts.add(new ParsedDocument(part, first, () -> rewritten(node), () -> part));
        }
        return parts;
    }

    /** Starts the findings of a check with the problems of reading. */
    public Findings newFindings() {
        Findings findings = new Findings();
        findings.addAll(problems());
        return findings;
    }

    @Override
    public String name() {
        return root().source().name();
    }

    @Override
    public byte[] bytes() {
        return bytes.get();
    }

    @Override
    public List<Document> split() {
        return List.of(this);
    }

    @Override
    public Report report() {
        return newFindings().report();
    }

    @Override
    public <T> Checked<T> bind(Class<T> type) {
        return Binder.bind(root(), type, newFindings());
    }

    @Override
    public String toString() {
        return name();
    }

    /** A part of a tree has no bytes of its own, since its indentation and anchors belong to the whole. */
    private static byte[] rewritten(Node node) {
        return YamlWriter.write(
                        Trees.toJson(node, scalar -> Scalars.ambiguity(scalar).isPresent()))
                .getBytes(StandardCharsets.UTF_8);
    }
}
