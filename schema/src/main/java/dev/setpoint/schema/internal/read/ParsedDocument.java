package dev.setpoint.schema.internal.read;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.internal.report.Findings;
import dev.setpoint.schema.internal.report.Problem;
import dev.setpoint.schema.internal.report.RuleId;
import dev.setpoint.schema.internal.tree.Node;
import java.util.List;

/** One YAML document with its tree. Input that could not be parsed is one too, with an absent root and an error. */
public final class ParsedDocument implements Document {
    private static final RuleId SEVERAL = RuleId.of("document.several");

    private final byte[] bytes;
    private final Node root;
    private final List<Problem> problems;

    ParsedDocument(byte[] bytes, Node root, List<Problem> problems) {
        this.bytes = bytes;
        this.root = root;
        this.problems = List.copyOf(problems);
    }

    /** Returns the YAML documents of an input; there is always at least one. */
    public static List<ParsedDocument> partsOf(Document document) {
        return document.split().stream().map(ParsedDocument.class::cast).toList();
    }

    /** Returns the tree of an input that must hold one document, after passing on the problems of reading it. */
    public static Node onlyRoot(Document document, Findings findings) {
        List<ParsedDocument> parts = partsOf(document);
        parts.forEach(part -> findings.addAll(part.problems));
        if (parts.size() > 1 && parts.get(1).root.exists()) {
            findings.error(
                    SEVERAL,
                    parts.get(1).root,
                    "a second document starts here, but one is expected",
                    "give each document a file of its own");
        }
        return parts.get(0).root;
    }

    public Node root() {
        return root;
    }

    public List<Problem> problems() {
        return problems;
    }

    /** Whether no other document, not even an empty one, comes before this one in its input. */
    public boolean isFirst() {
        return root.source()
                .text()
                .substring(0, root.start())
                .lines()
                .skip(1)
                .noneMatch(line -> line.startsWith("---"));
    }

    /** Returns the document as read by a consumer for which {@code <<} is an ordinary key. */
    public ParsedDocument withLiteralMergeKeys() {
        return this;
    }

    /** Starts the findings of a check with the problems of reading. */
    public Findings newFindings() {
        Findings findings = new Findings();
        findings.addAll(problems);
        return findings;
    }

    @Override
    public String name() {
        return root.source().name();
    }

    @Override
    public byte[] bytes() {
        return bytes.clone();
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
        return Binder.bind(root, type, newFindings());
    }

    @Override
    public String toString() {
        return name();
    }
}
