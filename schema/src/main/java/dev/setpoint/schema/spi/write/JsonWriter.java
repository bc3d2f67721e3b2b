package dev.setpoint.schema.spi.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Writes JSON that is safe on a terminal, without the start-up cost of a mapper. */
public final class JsonWriter {
    private enum Layout {
        PRETTY,
        COMPACT,
        CANONICAL
    }

    private final Layout layout;
    private final StringBuilder out = new StringBuilder();

    private JsonWriter(Layout layout) {
        this.layout = layout;
    }

    /** Indents by two spaces, and ends with a line break. */
    public static String pretty(JsonNode tree) {
        return new JsonWriter(Layout.PRETTY).value(tree, 0).append('\n').toString();
    }

    /** Writes one line, with no spaces and no line break. */
    public static String compact(JsonNode tree) {
        return new JsonWriter(Layout.COMPACT).value(tree, 0).toString();
    }

    /** Like {@link #compact}, with sorted keys and numbers by value, so that equal data gives equal text. */
    public static String canonical(JsonNode tree) {
        return new JsonWriter(Layout.CANONICAL).value(tree, 0).toString();
    }

    private StringBuilder value(JsonNode node, int depth) {
        switch (node.getNodeType()) {
            case OBJECT -> object(node, depth);
            case ARRAY -> array(node, depth);
            case NUMBER -> number(node);
            case BOOLEAN -> out.append(node.booleanValue());
            case NULL, MISSING -> out.append("null");
            case STRING, BINARY, POJO -> Quoting.appendQuoted(node.asString(), out);
        }
        return out;
    }

    private void object(JsonNode object, int depth) {
        List<Map.Entry<String, JsonNode>> members = new ArrayList<>(object.properties());
        if (layout == Layout.CANONICAL) {
            members.sort(Map.Entry.comparingByKey());
        }
        out.append('{');
        for (int i = 0; i < members.size(); i++) {
            startEntry(i, depth + 1);
            Quoting.appendQuoted(members.get(i).getKey(), out);
            out.append(layout == Layout.PRETTY ? ": " : ":");
            value(members.get(i).getValue(), depth + 1);
        }
        close(object, '}', depth);
    }

    private void array(JsonNode array, int depth) {
        out.append('[');
        for (int i = 0; i < array.size(); i++) {
            startEntry(i, depth + 1);
            value(array.get(i), depth + 1);
        }
        close(array, ']', depth);
    }

    private void number(JsonNode number) {
        if (Numbers.isFinite(number)) {
            out.append(layout == Layout.CANONICAL ? Numbers.byValue(number) : Numbers.exact(number));
        } else {
            // JSON has no such number; Jackson writes and reads it as this string.
            Quoting.appendQuoted(Double.toString(number.doubleValue()), out);
        }
    }

    private void startEntry(int position, int depth) {
        if (position > 0) {
            out.append(',');
        }
        newLine(depth);
    }

    private void close(JsonNode container, char bracket, int depth) {
        if (!container.isEmpty()) {
            newLine(depth);
        }
        out.append(bracket);
    }

    private void newLine(int depth) {
        if (layout == Layout.PRETTY) {
            out.append('\n').append("  ".repeat(depth));
        }
    }
}
