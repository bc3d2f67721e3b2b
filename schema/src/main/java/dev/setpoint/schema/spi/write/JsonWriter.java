package dev.setpoint.schema.spi.write;

import dev.setpoint.schema.spi.text.Quoting;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Writes JSON that is safe on a terminal, without the start-up cost of a mapper. */
public final class JsonWriter {
    private enum Layout {
        PRETTY,
        COMPACT,
        CANONICAL
    }

    private static final int CHUNK = 2048;

    private final Layout layout;
    private final @Nullable ByteArrayOutputStream encoded;
    private StringBuilder out = new StringBuilder();
    private final List<String> lineStarts = new ArrayList<>();

    private JsonWriter(Layout layout) {
        this(layout, null);
    }

    private JsonWriter(Layout layout, @Nullable ByteArrayOutputStream encoded) {
        this.encoded = encoded;
        this.layout = layout;
    }

    /** Indents by two spaces, and ends with a line break. */
    public static String pretty(JsonNode tree) {
        return new JsonWriter(Layout.PRETTY).value(tree, 0).append('\n').toString();
    }

    /** Gives the UTF-8 of {@link #pretty}. It encodes as it goes, since a large text would be copied many times. */
    public static byte[] prettyBytes(JsonNode tree) {
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        JsonWriter writer = new JsonWriter(Layout.PRETTY, encoded);
        writer.value(tree, 0).append('\n');
        writer.encodeBeyond(0);
        return encoded.toByteArray();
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
        Collection<Map.Entry<String, JsonNode>> members = layout == Layout.CANONICAL
                ? object.propertyStream().sorted(Map.Entry.comparingByKey()).toList()
                : object.properties();
        out.append('{');
        int position = 0;
        for (Map.Entry<String, JsonNode> member : members) {
            startEntry(position++, depth + 1);
            Quoting.appendQuoted(member.getKey(), out);
            out.append(layout == Layout.PRETTY ? ": " : ":");
            value(member.getValue(), depth + 1);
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
        encodeBeyond(CHUNK);
        if (position > 0) {
            out.append(',');
        }
        newLine(depth);
    }

    private void encodeBeyond(int length) {
        if (encoded != null && out.length() > length) {
            encoded.writeBytes(out.toString().getBytes(StandardCharsets.UTF_8));
            // A builder that has held one character beyond Latin-1 stays twice as wide.
            out = new StringBuilder(2 * length);
        }
    }

    private void close(JsonNode container, char bracket, int depth) {
        if (!container.isEmpty()) {
            newLine(depth);
        }
        out.append(bracket);
    }

    private void newLine(int depth) {
        if (layout == Layout.PRETTY) {
            while (lineStarts.size() <= depth) {
                lineStarts.add("\n" + "  ".repeat(lineStarts.size()));
            }
            out.append(lineStarts.get(depth));
        }
    }
}
