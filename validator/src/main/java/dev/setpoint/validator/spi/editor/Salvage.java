package dev.setpoint.validator.spi.editor;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Gets trees out of text that does not parse, by leaving out the broken lines. All else keeps its offset. */
public final class Salvage {
    private static final int MOST_LINES = 5;
    private static final String AS_YAML = ".salvaged.yaml";

    private Salvage() {}

    /** Returns the root of each document that can be had. */
    public static List<Node> roots(String text, String name, Limits limits) {
        List<ParsedDocument> parts = parse(text, name, limits);
        Place firstFault = faultOf(parts);
        String rest = text;
        Place fault = firstFault;
        for (int round = 0; fault != null && round < MOST_LINES; round++) {
            Source source = new Source(name, rest);
            int at = Math.min(fault.start(), rest.length());
            // A parser may notice a broken line only on the next one.
            int before = Math.max(
                    0, rest.substring(0, source.lineStart(at)).stripTrailing().length() - 1);
            rest = withoutLine(source, at);
            parts = parse(rest, name, limits);
            fault = faultOf(parts);
            List<ParsedDocument> otherwise = fault == null ? parts : parse(withoutLine(source, before), name, limits);
            if (faultOf(otherwise) == null) {
                return rootsOf(otherwise);
            }
        }
        if (firstFault != null) {
            int at = Math.min(firstFault.start(), text.length());
            String head = text.substring(0, new Source(name, text).lineStart(at));
            List<Node> whole = isJson(name) ? strictRoots(text + closers(text), name, limits) : List.of();
            return whole.isEmpty() ? strictRoots(isJson(name) ? head + closers(head) : head, name, limits) : whole;
        }
        return rootsOf(parts);
    }

    /** Returns the roots of the documents that parse as they stand. */
    public static List<Node> strictRoots(String text, String name, Limits limits) {
        return rootsOf(parse(text, name, limits));
    }

    /** Returns the name of the file that a tree was read or salvaged from. */
    public static String fileOf(Source source) {
        String name = source.name();
        return name.endsWith(AS_YAML) ? name.substring(0, name.length() - AS_YAML.length()) : name;
    }

    public static boolean isJson(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".json");
    }

    /** Returns the brackets that would close those that are open at the end of some JSON or flow YAML. */
    public static String closers(String text) {
        StringBuilder open = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (quoted) {
                quoted = c != '"' && c != '\n';
                i += c == '\\' ? 1 : 0;
            } else if (c == '"') {
                quoted = true;
            } else if (c == '{' || c == '[') {
                open.append(c == '{' ? '}' : ']');
            } else if ((c == '}' || c == ']') && !open.isEmpty()) {
                open.setLength(open.length() - 1);
            }
        }
        return open.reverse().toString();
    }

    /** JSON is read as YAML, which forgives a comma too many and a missing quote. */
    private static List<ParsedDocument> parse(String text, String name, Limits limits) {
        return ParsedDocument.partsOf(
                isJson(name)
                        ? Document.of(text.replace('\t', ' '), name + AS_YAML, limits)
                        : Document.of(text, name, limits));
    }

    private static @Nullable Place faultOf(List<ParsedDocument> parts) {
        return parts.stream()
                .filter(part -> !part.root().exists())
                .flatMap(part -> part.problems().stream())
                .map(Problem::place)
                .findFirst()
                .orElse(null);
    }

    private static List<Node> rootsOf(List<ParsedDocument> parts) {
        return parts.stream().map(ParsedDocument::root).filter(Node::exists).toList();
    }

    private static String withoutLine(Source source, int offset) {
        int start = source.lineStart(offset);
        int end = Math.max(start, source.lineEnd(offset));
        return source.text().substring(0, start)
                + " ".repeat(end - start)
                + source.text().substring(end);
    }
}
