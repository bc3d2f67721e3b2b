package dev.setpoint.lsp.internal.assist;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.editor.Salvage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The place of a half-typed word in its document's tree. A marker is put in place of the word, and the line is finished
 * in one way after another until the text parses.
 *
 * @param node the key or value that holds the marker
 * @param hasColon whether the word is followed by the colon of a key already
 */
record Hole(Word word, Node node, boolean hasColon) {
    private static final String MARKER = "xHOLEx7c1e0b";
    private static final Pattern COLON = Pattern.compile(" *+:");
    private static final Pattern LINE_LEAD = Pattern.compile("[\\s-]*+");

    static Optional<Hole> at(Source source, int cursor, Limits limits) {
        Word word = Word.at(source, cursor).orElse(null);
        if (word == null) {
            return Optional.empty();
        }
        boolean hasColon = COLON.matcher(source.text())
                .region(word.end(), source.text().length())
                .lookingAt();
        List<String> texts = finishings(source, word, hasColon);
        for (boolean salvages : List.of(false, true)) {
            for (String text : texts) {
                List<Node> roots = salvages
                        ? Salvage.roots(text, source.name(), limits)
                        : Salvage.strictRoots(text, source.name(), limits);
                Node node =
                        Spots.first(roots, each -> each.text().contains(MARKER)).orElse(null);
                if (node != null
                        && (word.inTemplate() ? !node.isKey() : node.text().equals(MARKER))) {
                    return Optional.of(new Hole(word, node, hasColon));
                }
                if (node != null && node.style() != Node.Style.PLAIN) {
                    return Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    /** Whether nothing is known of a value yet, since it is the word itself or a mapping that was made up around it. */
    static boolean isBlank(Node node) {
        return node.text().equals(MARKER) || (node.members().size() == 1 && node.has(MARKER));
    }

    static boolean isMarker(String text) {
        return text.contains(MARKER);
    }

    private static List<String> finishings(Source source, Word word, boolean hasColon) {
        String text = source.text();
        int start = word.start() - word.quote().length();
        String head = text.substring(0, start);
        String lead = text.substring(source.lineStart(start), start);
        String tail = text.substring(word.end());
        String nextLines = text.substring(source.lineEnd(word.end()));
        if (word.inTemplate()) {
            return Stream.of(tail, "}}\"" + nextLines, "}}'" + nextLines)
                    .map(rest -> head + MARKER + rest)
                    .toList();
        }
        boolean json = Salvage.isJson(source.name());
        boolean leads = LINE_LEAD.matcher(lead).matches();
        List<String> texts = new ArrayList<>();
        if (leads && !hasColon && !json) {
            texts.add(head + MARKER + ": " + nextLines);
        }
        texts.add(head + MARKER + (hasColon && json ? ": " + tail.substring(tail.indexOf(':') + 1) : tail));
        texts.add(head + MARKER + "," + tail);
        if (leads) {
            texts.add(head + "," + MARKER + tail);
            texts.add(head + "," + MARKER + "," + tail);
        }
        texts.add(head + MARKER + (hasColon ? ": " : "") + Salvage.closers(lead) + nextLines);
        if (json) {
            texts.add(head + MARKER + Salvage.closers(head));
        }
        return texts;
    }
}
