package dev.setpoint.schema.spi.write;

import dev.setpoint.schema.spi.text.Quoting;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Writes block-style YAML that reads back as the same data under YAML 1.1 and 1.2. */
public final class YamlWriter {
    private static final int STEP = 2;

    /** YAML looks 1,024 characters ahead for a key's colon; some readers count those in bytes. */
    private static final int LONGEST_SIMPLE_KEY = 1024 / 4;

    private final StringBuilder out = new StringBuilder();

    private YamlWriter() {}

    /** Writes one document, which ends with a line break. */
    public static String write(JsonNode tree) {
        YamlWriter writer = new YamlWriter();
        writer.value(tree, 0);
        return writer.out.toString();
    }

    /** Writes from where the output stands to the end of a line; any further line starts at {@code indent}. */
    private void value(JsonNode node, int indent) {
        switch (node.getNodeType()) {
            case OBJECT -> mapping(node, indent);
            case ARRAY -> list(node, indent);
            case NUMBER -> out.append(number(node)).append('\n');
            case BOOLEAN -> out.append(node.booleanValue()).append('\n');
            case NULL, MISSING -> out.append("null\n");
            case STRING, BINARY, POJO -> string(node.asString(), indent);
        }
    }

    private void mapping(JsonNode mapping, int indent) {
        if (mapping.isEmpty()) {
            out.append("{}\n");
        }
        for (Map.Entry<String, JsonNode> member : mapping.properties()) {
            indentTo(indent);
            key(member.getKey(), indent);
            JsonNode value = member.getValue();
            out.append(value.isContainer() && !value.isEmpty() ? ":\n" : ": ");
            value(value, indent + STEP);
        }
    }

    private void list(JsonNode list, int indent) {
        if (list.isEmpty()) {
            out.append("[]\n");
        }
        for (JsonNode item : list) {
            indentTo(indent);
            out.append("- ");
            value(item, indent + STEP);
        }
    }

    private void key(String name, int indent) {
        int start = out.length();
        inline(name);
        if (out.length() - start > LONGEST_SIMPLE_KEY) {
            out.insert(start, "? ").append('\n');
            indentTo(indent);
        }
    }

    private void string(String text, int indent) {
        // Readers disagree on the indentation of a block at the root.
        if (indent == 0 || !Quoting.canBeLiteral(text)) {
            inline(text);
            out.append('\n');
            return;
        }
        out.append(text.endsWith("\n") ? "|\n" : "|-\n");
        text.lines().forEach(line -> {
            indentTo(line.isEmpty() ? 0 : indent);
            out.append(line).append('\n');
        });
    }

    private void inline(String text) {
        if (Quoting.canBePlain(text)) {
            out.append(text);
        } else {
            Quoting.appendQuoted(text, out);
        }
    }

    /** Does nothing after a dash, where the first entry of a nested block goes. */
    private void indentTo(int indent) {
        if (indent > 0 && out.charAt(out.length() - 1) == '\n') {
            out.append(" ".repeat(indent));
        }
    }

    private static String number(JsonNode number) {
        if (Numbers.isFinite(number)) {
            return Numbers.exact(number);
        }
        double value = number.doubleValue();
        return Double.isNaN(value) ? ".nan" : value > 0 ? ".inf" : "-.inf";
    }
}
