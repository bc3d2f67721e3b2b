package dev.setpoint.schema.internal.report;

import dev.setpoint.schema.Finding.Excerpt;
import dev.setpoint.schema.internal.tree.Node;
import dev.setpoint.schema.internal.tree.Place;
import dev.setpoint.schema.internal.tree.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts the source line of a finding, with secrets masked and control characters escaped. */
final class Excerpts {
    private static final int SHOWN_BEFORE = 80;
    private static final int SHOWN = 160;
    /** A secret that reaches into the shown part is recognised by what stands around it. */
    private static final int CONTEXT = 4096;

    private static final Pattern KEY = Pattern.compile("([\\w.-]++)[\"']?[ \\t]*+[:=][ \\t]*+");

    private final Predicate<Node> isSecret;
    private final Map<Node, List<Node>> secretsByRoot = new HashMap<>();

    Excerpts(Predicate<Node> isSecret) {
        this.isSecret = isSecret;
    }

    Excerpt of(Place place) {
        Source source = place.source();
        int from = Math.max(source.lineStart(place.start()), place.start() - CONTEXT);
        int to = Math.max(place.start(), Math.min(source.lineEnd(place.start()), place.start() + CONTEXT));
        String line = source.text().substring(from, to);
        boolean[] hidden = new boolean[line.length()];
        Secrets.markLinks(line, hidden);
        Node node = place.node();
        if (node != null) {
            for (Node secret : secretsByRoot.computeIfAbsent(node.root(), this::secretsIn)) {
                if (secret.start() < to && secret.end() > from) {
                    Arrays.fill(hidden, Math.max(secret.start(), from) - from, Math.min(secret.end(), to) - from, true);
                }
            }
        } else {
            markUnparsed(line, hidden);
        }
        return cut(line, hidden, place.start() - from, Math.min(place.end(), to) - from);
    }

    private List<Node> secretsIn(Node root) {
        List<Node> secrets = new ArrayList<>();
        collect(root, secrets);
        return secrets;
    }

    private void collect(Node node, List<Node> secrets) {
        if (node.isScalar() && isSecret.test(node)) {
            secrets.add(node);
        }
        node.children().forEach(child -> collect(child, secrets));
    }

    /** Without a tree there is no telling where a value ends, so the rest of the line goes. */
    private static void markUnparsed(String line, boolean[] hidden) {
        for (Matcher key = KEY.matcher(line); key.find(); ) {
            if (Secrets.looksSecret(key.group(1))) {
                Arrays.fill(hidden, key.end(), hidden.length, true);
                return;
            }
        }
    }

    private static Excerpt cut(String line, boolean[] hidden, int start, int end) {
        int from = line.length() <= SHOWN ? 0 : Math.max(0, start - SHOWN_BEFORE);
        int to = Math.min(line.length(), from + SHOWN);
        String before = (from > 0 ? "…" : "") + show(line, hidden, from, start);
        String marked = show(line, hidden, start, Math.min(end, to));
        String after = show(line, hidden, Math.min(end, to), to) + (to < line.length() ? "…" : "");
        return new Excerpt(before + marked + after, before.length(), before.length() + marked.length());
    }

    private static String show(String line, boolean[] hidden, int from, int to) {
        StringBuilder shown = new StringBuilder();
        for (int i = from; i < to; i++) {
            if (!hidden[i]) {
                shown.append(line.charAt(i) == '\t' ? ' ' : line.charAt(i));
            } else if (i == from || !hidden[i - 1]) {
                shown.append(Secrets.MASK);
            }
        }
        return Words.printable(shown.toString());
    }
}
