package dev.setpoint.schema.spi.edit;

import dev.setpoint.schema.spi.text.Quoting;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.schema.spi.write.YamlWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/**
 * Works out the edits that change written nodes in their YAML or JSON, and leave every other character alone. New text
 * takes on the quotes, indentation and line breaks around it.
 *
 * <p>An edit at an anchor changes its aliases too, and YAML has forms that are too rare to be followed here, such as
 * {@code ? key}. So whoever writes the result to a file reads it back first.
 */
public final class TextEdits {
    private TextEdits() {}

    /** Gives a key or a scalar other text, in its own quotes if the text can stand in them. */
    public static List<TextEdit> respell(Node scalar, String text) {
        Syntax syntax = new Syntax(scalar.source());
        int start = syntax.contentStart(scalar);
        String space = scalar.start() == scalar.end() ? " " : "";
        return List.of(new TextEdit(start, scalar.end(), space + spelt(text, syntax.at(start))));
    }

    /** Puts YAML or JSON, as it is given, in the place of a scalar and its quotes. */
    public static List<TextEdit> writeLiteral(Node scalar, String literal) {
        return List.of(new TextEdit(new Syntax(scalar.source()).contentStart(scalar), scalar.end(), literal));
    }

    /** Puts quotes around a plain scalar, in edits that hold none of its text. There are none if it needs escapes. */
    public static List<TextEdit> quote(Node plain) {
        String quote = plain.text().contains("\"") || plain.text().contains("\\") ? "'" : "\"";
        int start = new Syntax(plain.source()).contentStart(plain);
        return plain.style() != Node.Style.PLAIN
                        || start == plain.end()
                        || plain.text().contains(quote)
                ? List.of()
                : List.of(TextEdit.insert(start, quote), TextEdit.insert(plain.end(), quote));
    }

    /** Replaces the value of a member or an item. Its anchor stays; if it is an alias, the alias is what is replaced. */
    public static List<TextEdit> set(Node node, JsonNode value) {
        Entry entry = entryOf(node);
        Source source = node.source();
        Syntax syntax = new Syntax(source);
        boolean inFlow = syntax.isFlow(node.parent());
        int from = entry.isAlias() || syntax.pastProperties(node) == node.start()
                ? entry.lead()
                : syntax.pastProperties(node);
        if (inFlow || (syntax.isFlow(node) && !entry.isAlias()) || (node.isScalar() && isOneLine(value))) {
            char quote = inFlow && isJson(node.parent()) ? '"' : syntax.at(entry.value());
            String text = value.isString() ? spelt(value.stringValue(), quote) : inline(value, isJson(node));
            return List.of(new TextEdit(entry.value(), entry.end(), entry.value() == entry.end() ? " " + text : text));
        }
        // What follows `k:` is right after any key, and after a dash too.
        String block =
                block(JsonNodeFactory.instance.objectNode().set("k", value)).substring("k:".length());
        int firstBreak = block.indexOf('\n') < 0 ? block.length() : block.indexOf('\n');
        String below = syntax.laidOut(block.substring(firstBreak), from, " ".repeat(syntax.column(entry.start())));
        // A comment on the first line stays there.
        int lineEnd = source.lineEnd(from);
        boolean startsHere = entry.value() <= lineEnd;
        return List.of(
                new TextEdit(from, startsHere ? Math.min(entry.end(), lineEnd) : from, block.substring(0, firstBreak)),
                new TextEdit(lineEnd, source.lineEnd(entry.end()), below));
    }

    /** Adds members to the end of a mapping, or items to the end of a list. */
    public static List<TextEdit> add(Node container, JsonNode more) {
        Source source = container.source();
        Syntax syntax = new Syntax(source);
        int start = syntax.contentStart(container);
        if (!syntax.isFlow(container)) {
            String lines = syntax.laidOut("\n" + block(more), container.end(), " ".repeat(syntax.column(start)));
            return List.of(TextEdit.insert(source.lineEnd(container.end()), lines));
        }
        List<String> parts = parts(more, isJson(container));
        List<Entry> entries = Entry.allIn(container);
        if (entries.isEmpty()) {
            return List.of(TextEdit.insert(start + 1, String.join(", ", parts)));
        }
        Entry last = entries.get(entries.size() - 1);
        if (!syntax.startsLine(last.start()) || source.lineEnd(last.end()) >= container.end()) {
            return List.of(TextEdit.insert(last.end(), ", " + String.join(", ", parts)));
        }
        String indentation = source.text().substring(source.lineStart(last.start()), last.start());
        TextEdit lines = TextEdit.insert(
                source.lineEnd(last.end()), syntax.laidOut("\n" + String.join(",\n", parts), last.end(), indentation));
        return syntax.past(',', last.end()) > last.end()
                ? List.of(lines)
                : List.of(TextEdit.insert(last.end(), ","), lines);
    }

    public static List<TextEdit> add(Node mapping, String name, JsonNode value) {
        return add(mapping, JsonNodeFactory.instance.objectNode().set(name, value));
    }

    /** Adds members after one of a mapping, or before all. In flow style they go to the end. */
    static List<TextEdit> addAfter(Node mapping, @Nullable Node previous, JsonNode members) {
        Syntax syntax = new Syntax(mapping.source());
        if (syntax.isFlow(mapping)) {
            return add(mapping, members);
        }
        int start = syntax.contentStart(mapping);
        String indentation = " ".repeat(syntax.column(start));
        return List.of(
                previous == null
                        ? TextEdit.insert(start, syntax.laidOut(block(members) + "\n", start, indentation))
                        : TextEdit.insert(
                                mapping.source()
                                        .lineEnd(Entry.ofMember(previous).end()),
                                syntax.laidOut("\n" + block(members), start, indentation)));
    }

    /** Adds documents after the one that has this root. */
    public static List<TextEdit> addDocuments(Node root, List<JsonNode> documents) {
        String yaml =
                documents.stream().map(document -> "\n---\n" + block(document)).collect(Collectors.joining());
        return List.of(TextEdit.insert(
                root.source().lineEnd(root.end()), new Syntax(root.source()).laidOut(yaml, root.end(), "")));
    }

    /** Puts items into a list before one of its own, and above the comments that lead up to that one. */
    static List<TextEdit> insertBefore(Node item, JsonNode more) {
        Node list = item.parent();
        Source source = item.source();
        Syntax syntax = new Syntax(source);
        int start = entryOf(item).start();
        if (syntax.isFlow(list)) {
            return List.of(TextEdit.insert(start, String.join(", ", parts(more, isJson(list))) + ", "));
        }
        int position = list.items().indexOf(item);
        int after = position > 0
                ? entryOf(list.get(position - 1)).end()
                : list.key().end();
        String indentation = " ".repeat(syntax.column(start));
        return position == 0 && !list.parent().isMapping()
                ? List.of(TextEdit.insert(start, syntax.laidOut(block(more) + "\n", start, indentation)))
                : List.of(
                        TextEdit.insert(source.lineEnd(after), syntax.laidOut("\n" + block(more), start, indentation)));
    }

    /** Removes some members of a mapping, or items of a list, with the comments on their lines. */
    public static List<TextEdit> remove(Node container, Collection<Node> children) {
        return new Removal(container, Set.copyOf(children)).edits();
    }

    private static Entry entryOf(Node node) {
        return node.parent().isMapping()
                ? Entry.ofMember(node)
                : Entry.allIn(node.parent()).get(node.parent().items().indexOf(node));
    }

    private static boolean isOneLine(JsonNode value) {
        return !value.isContainer() && !value.asString("").contains("\n");
    }

    /** JSON is a document in flow style whose first key, if it has one, is in quotes. */
    private static boolean isJson(Node node) {
        Node root = node.root();
        return new Syntax(node.source()).isFlow(root)
                && root.members().stream()
                        .limit(1)
                        .allMatch(first -> first.key().style() == Node.Style.QUOTED);
    }

    private static String block(JsonNode value) {
        String yaml = YamlWriter.write(value);
        return yaml.substring(0, yaml.length() - 1);
    }

    private static String inline(JsonNode value, boolean json) {
        if (!value.isContainer()) {
            return value.isString() ? spelt(value.stringValue(), json ? '"' : ' ') : JsonWriter.compact(value);
        }
        String parts = String.join(", ", parts(value, json));
        return value.isArray() ? "[" + parts + "]" : "{" + parts + "}";
    }

    private static List<String> parts(JsonNode container, boolean json) {
        List<String> parts = new ArrayList<>();
        if (container.isArray()) {
            container.forEach(item -> parts.add(inline(item, json)));
        }
        container
                .properties()
                .forEach(member ->
                        parts.add(spelt(member.getKey(), json ? '"' : ' ') + ": " + inline(member.getValue(), json)));
        return parts;
    }

    /** Writes text on one line, in the quotes that are asked for if it can be, and so that it may stand in a flow. */
    private static String spelt(String text, char quote) {
        if (quote != '"'
                && quote != '\''
                && Quoting.canBePlain(text)
                && text.chars().noneMatch(c -> ",[]{}".indexOf(c) >= 0)) {
            return text;
        }
        StringBuilder quoted = new StringBuilder();
        Quoting.appendQuoted(text, quoted);
        boolean hasEscapes = quoted.length() > text.length() + 2;
        return quote == '\'' && !hasEscapes ? "'" + text.replace("'", "''") + "'" : quoted.toString();
    }
}
