package dev.setpoint.planner.internal.unit;

import dev.setpoint.schema.spi.tree.Trees;
import java.math.BigDecimal;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.DecimalNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A tree held as one string, in far less memory. A plan keeps every unit of two fleets and looks into few of
 * them. Each node is a letter for its kind, a length and a colon, followed by so many characters or children.
 */
public record PackedTree(String text) {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    static PackedTree of(JsonNode tree) {
        StringBuilder text = new StringBuilder();
        pack(tree, text);
        return new PackedTree(text.toString());
    }

    /** Returns a tree of the caller's own. */
    JsonNode unpack() {
        return new Unpacker(text).node();
    }

    /** Shows none of the content, which may be secret. */
    @Override
    public String toString() {
        return text.length() + " characters";
    }

    private static void pack(JsonNode node, StringBuilder out) {
        switch (node.getNodeType()) {
            case OBJECT -> {
                start('o', node.size(), out);
                for (Map.Entry<String, JsonNode> member : node.properties()) {
                    scalar('s', member.getKey(), out);
                    pack(member.getValue(), out);
                }
            }
            case ARRAY -> {
                start('a', node.size(), out);
                node.forEach(item -> pack(item, out));
            }
            case NUMBER -> scalar(kindOf(node), node.numberValue().toString(), out);
            case BOOLEAN -> start(node.booleanValue() ? 't' : 'f', 0, out);
            case NULL, MISSING -> start('n', 0, out);
            case STRING, BINARY, POJO -> scalar('s', node.asString(), out);
        }
    }

    private static char kindOf(JsonNode number) {
        if (number.isIntegralNumber()) {
            return 'i';
        }
        return number.isBigDecimal() ? 'd' : 'r';
    }

    private static void scalar(char kind, String text, StringBuilder out) {
        start(kind, text.length(), out).append(text);
    }

    private static StringBuilder start(char kind, int length, StringBuilder out) {
        return out.append(kind).append(length).append(':');
    }

    private static final class Unpacker {
        private final String text;
        private int at;

        Unpacker(String text) {
            this.text = text;
        }

        JsonNode node() {
            char kind = text.charAt(at);
            int colon = text.indexOf(':', at);
            int length = Integer.parseInt(text, at + 1, colon, 10);
            at = colon + 1;
            return switch (kind) {
                case 'o' -> object(length);
                case 'a' -> array(length);
                case 's' -> JSON.stringNode(take(length));
                case 'i' -> Trees.number(new BigDecimal(take(length)));
                case 'd' -> DecimalNode.valueOf(new BigDecimal(take(length)));
                case 'r' -> JSON.numberNode(Double.parseDouble(take(length)));
                case 't', 'f' -> JSON.booleanNode(kind == 't');
                default -> JSON.nullNode();
            };
        }

        private ObjectNode object(int size) {
            ObjectNode object = JSON.objectNode();
            for (int i = 0; i < size; i++) {
                object.set(node().stringValue(), node());
            }
            return object;
        }

        private ArrayNode array(int size) {
            ArrayNode array = JSON.arrayNode(size);
            for (int i = 0; i < size; i++) {
                array.add(node());
            }
            return array;
        }

        private String take(int length) {
            at += length;
            return text.substring(at - length, at);
        }
    }
}
