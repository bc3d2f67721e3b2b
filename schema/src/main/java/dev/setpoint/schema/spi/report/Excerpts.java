package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.Finding.Excerpt;
import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Cuts the source line of a finding, with secrets masked and control characters escaped. */
final class Excerpts {
    private static final int SHOWN_BEFORE = 80;
    private static final int SHOWN = 160;
    /** A secret that reaches into the shown part is recognised by what stands around it. */
    private static final int CONTEXT = 4096;

    private final Concealment secrets;
    private final Map<Node, List<Node>> leavesByRoot = new HashMap<>();
    private final Map<Node, boolean[]> hiddenInText = new HashMap<>();

    Excerpts(Concealment secrets) {
        this.secrets = secrets;
    }

    Excerpt of(Place place) {
        Source source = place.source();
        int from = Math.max(source.lineStart(place.start()), place.start() - CONTEXT);
        int to = Math.max(place.start(), Math.min(source.lineEnd(place.start()), place.start() + CONTEXT));
        String line = source.text().substring(from, to);
        boolean[] hidden = SecretText.linksIn(line);
        int parsedTo = from;
        for (Node node : nodesAround(place)) {
            if (node.source() == source && node.start() < to && node.end() > from) {
                hide(node, from, hidden);
                parsedTo = Math.max(parsedTo, Math.min(node.end(), to));
            }
        }
        // No tree speaks for a comment, or for a line that did not parse.
        int rest = place.node() == null ? 0 : line.indexOf('#', parsedTo - from);
        if (rest >= 0) {
            add(SecretText.secretsIn(line.substring(rest)), rest, hidden);
        }
        if (place.node() == null) {
            SecretLines.markUnparsed(source, from, line, hidden);
        } else {
            SecretLines.markLeftOut(line, hidden);
        }
        return cut(line, hidden, place.start() - from, Math.max(place.start(), Math.min(place.end(), to)) - from);
    }

    private void hide(Node node, int from, boolean[] hidden) {
        if (secrets.hides(node)) {
            // A secret that reads as the first key of a mapping includes the braces.
            Node whole =
                    node.isKey() && node.parent().index() == 0 ? node.parent().parent() : node;
            int end = Concealment.isInOverlongRow(node) ? node.parent().end() : whole.end();
            Arrays.fill(hidden, Math.max(whole.start() - from, 0), Math.min(end - from, hidden.length), true);
        } else if (node.isString()) {
            add(hiddenInText.computeIfAbsent(node, Excerpts::secretsAsWritten), node.start() - from, hidden);
        }
    }

    /** A text of several lines is judged whole, since a secret's name may stand on an earlier one. */
    private static boolean[] secretsAsWritten(Node text) {
        String written = text.source().text().substring(text.start(), text.end());
        boolean[] hidden = new boolean[written.length()];
        int quote = text.style() == Node.Style.QUOTED && written.length() > 1 ? 1 : 0;
        String inner = written.substring(quote, written.length() - quote);
        add(SecretText.secretsIn(inner), quote, hidden);
        if (Secrets.showsIn(text.text()) && !Secrets.showsIn(inner)) {
            // Escapes or folded lines disguise it in the source.
            Arrays.fill(hidden, true);
        }
        return hidden;
    }

    private static void add(boolean[] part, int offset, boolean[] hidden) {
        for (int i = Math.max(offset, 0); i < Math.min(offset + part.length, hidden.length); i++) {
            hidden[i] |= part[i - offset];
        }
    }

    private Collection<Node> nodesAround(Place place) {
        Node node = place.node();
        if (node == null) {
            return secrets.concealed();
        }
        List<Node> leaves = leavesByRoot.computeIfAbsent(node.root(), Excerpts::leavesOf);
        if (node.isKey()) {
            // The value of a repeated key is not in the tree, and is as secret as the one that is.
            Node value = node.parent();
            Node kept = value.parent().get(value.name());
            if (kept != value) {
                if (leavesOf(kept).stream().anyMatch(secrets::hides)) {
                    secrets.conceal(value);
                }
                leaves.addAll(leavesOf(value));
            }
        }
        return leaves;
    }

    /** Returns what has text of its own: scalars, and keys that have no value. */
    private static List<Node> leavesOf(Node top) {
        List<Node> leaves = new ArrayList<>();
        Deque<Node> pending = new ArrayDeque<>(List.of(top));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            pending.addAll(node.children());
            // Null too: an unquoted password that starts with `&` reads as an anchor of nothing.
            if (node.children().isEmpty()) {
                leaves.add(node.end() > node.start() ? node : node.key());
            }
        }
        return leaves;
    }

    private static Excerpt cut(String line, boolean[] hidden, int markStart, int markEnd) {
        // A mark inside a secret would tell where in it the fault lies, and split its mask in three.
        int start = markStart;
        while (start > 0 && start < hidden.length && hidden[start] && hidden[start - 1]) {
            start--;
        }
        int end = markEnd;
        while (end > 0 && end < hidden.length && hidden[end] && hidden[end - 1]) {
            end++;
        }
        int from = line.length() <= SHOWN ? 0 : Math.max(0, start - SHOWN_BEFORE);
        int to = Math.min(line.length(), from + SHOWN);
        String before = (from > 0 ? "…" : "") + show(line, hidden, from, start);
        String marked = show(line, hidden, start, Math.min(end, to));
        String after = show(line, hidden, Math.min(end, to), to) + (to < line.length() ? "…" : "");
        return new Excerpt(before + marked + after, before.length(), before.length() + marked.length());
    }

    private static String show(String line, boolean[] hidden, int from, int to) {
        return Printable.of(Secrets.mask(line, hidden, from, to).replace('\t', ' '));
    }
}
