package dev.setpoint.schema.spi.edit;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The comments of a YAML text, which no tree holds. */
public final class Comments {
    private final Source source;
    private final NavigableMap<Integer, String> byOffset = new TreeMap<>();

    /** Takes the trees of all documents of one source, to tell a comment from a {@code #} in a scalar. */
    public Comments(List<Node> roots) {
        source = roots.get(0).source();
        BitSet inScalar = new BitSet();
        roots.forEach(root -> mark(root, inScalar));
        String text = source.text();
        for (int at = text.indexOf('#'); at >= 0; at = text.indexOf('#', at + 1)) {
            if (!inScalar.get(at) && (at == 0 || text.charAt(at - 1) <= ' ')) {
                byOffset.put(at, text.substring(at, source.lineEnd(at)));
                at = source.lineEnd(at);
            }
        }
    }

    public List<String> sorted() {
        return byOffset.values().stream().sorted().toList();
    }

    /** Adds to some edits those that put the comments which they take out on lines of their own, just above. */
    public List<TextEdit> keptThrough(List<TextEdit> edits) {
        Syntax syntax = new Syntax(source);
        List<TextEdit> all = new ArrayList<>();
        int done = 0;
        for (TextEdit edit : TextEdit.inOrder(edits)) {
            int line = source.lineStart(edit.start());
            String indentation = source.text().substring(line, syntax.pastSpaces(line));
            for (String comment : byOffset.subMap(Math.max(done, edit.start()), Math.max(done, edit.end()))
                    .values()) {
                all.add(TextEdit.insert(line, syntax.laidOut(indentation + comment + "\n", line, "")));
            }
            done = Math.max(done, edit.end());
        }
        all.addAll(edits);
        return all;
    }

    private static void mark(Node node, BitSet inScalar) {
        if (!node.isMapping() && !node.isList()) {
            inScalar.set(node.start(), node.end());
        }
        node.members().forEach(member -> mark(member.key(), inScalar));
        node.children().forEach(child -> mark(child, inScalar));
    }
}
