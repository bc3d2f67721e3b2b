package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.Finding.Excerpt;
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
import java.util.function.Predicate;

/** Cuts the source line of a finding, with secrets masked and control characters escaped. */
final class Excerpts {
    private static final int SHOWN_BEFORE = 80;
    private static final int SHOWN = 160;
    /** A secret that reaches into the shown part is recognised by what stands around it. */
    private static final int CONTEXT = 4096;

    private final Predicate<Node> isSecret;
    private final Collection<Node> concealed;
    private final Map<Node, List<Node>> secretsByRoot = new HashMap<>();

    Excerpts(Predicate<Node> isSecret, Collection<Node> concealed) {
        this.isSecret = isSecret;
        this.concealed = concealed;
    }

    Excerpt of(Place place) {
        Source source = place.source();
        int from = Math.max(source.lineStart(place.start()), place.start() - CONTEXT);
        int to = Math.max(place.start(), Math.min(source.lineEnd(place.start()), place.start() + CONTEXT));
        String line = source.text().substring(from, to);
        boolean[] hidden = new boolean[line.length()];
        for (Node secret : secretsAround(place)) {
            if (secret.source() == source && secret.start() < to && secret.end() > from) {
                Arrays.fill(hidden, Math.max(secret.start(), from) - from, Math.min(secret.end(), to) - from, true);
            }
        }
        Secrets.markLinks(line, hidden);
        if (place.node() == null) {
            SecretLines.markUnparsed(source, from, line, hidden);
        } else {
            SecretLines.markEmbedded(line, hidden);
        }
        return cut(line, hidden, place.start() - from, Math.max(place.start(), Math.min(place.end(), to)) - from);
    }

    private Collection<Node> secretsAround(Place place) {
        Node node = place.node();
        if (node == null) {
            return concealed;
        }
        List<Node> secrets = secretsByRoot.computeIfAbsent(node.root(), this::secretsIn);
        if (!node.isKey()) {
            return secrets;
        }
        // The value of a repeated key is not in the tree, and is as secret as the one that is.
        Node value = node.parent();
        Node kept = value.parent().get(value.name());
        if (kept == value || (secretsIn(kept).isEmpty() && secretsIn(value).isEmpty())) {
            return secrets;
        }
        secrets.add(value);
        return secrets;
    }

    private List<Node> secretsIn(Node top) {
        List<Node> secrets = new ArrayList<>();
        Deque<Node> pending = new ArrayDeque<>(List.of(top));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            pending.addAll(node.children());
            // Null too: an unquoted password that starts with `&` reads as an anchor of nothing.
            if (node.children().isEmpty() && node.end() > node.start() && isSecret.test(node)) {
                secrets.add(node);
            }
        }
        return secrets;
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
        return Words.printable(Secrets.mask(line, hidden, from, to).replace('\t', ' '));
    }
}
