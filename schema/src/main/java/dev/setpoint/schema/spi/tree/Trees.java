package dev.setpoint.schema.spi.tree;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.DecimalNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Turns a located tree into Jackson's, which is the one that gets built, compared and written. */
public final class Trees {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final Source NOWHERE = new Source("", "");

    private Trees() {}

    public static JsonNode toJson(Node node) {
        return toJson(node, scalar -> false);
    }

    /** Gives each number or boolean that {@code asText} picks as its written text. */
    public static JsonNode toJson(Node node, Predicate<Node> asText) {
        return switch (node.kind()) {
            case MAPPING -> {
                ObjectNode object = JSON.objectNode();
                for (Node member : node.members()) {
                    object.set(member.name(), toJson(member, asText));
                }
                yield object;
            }
            case LIST -> {
                ArrayNode array = JSON.arrayNode(node.items().size());
                for (Node item : node.items()) {
                    array.add(toJson(item, asText));
                }
                yield array;
            }
            case STRING -> JSON.stringNode(node.text());
            case NUMBER -> asText.test(node) ? JSON.stringNode(node.text()) : number(Scalars.number(node.text()));
            case BOOLEAN ->
                asText.test(node) ? JSON.stringNode(node.text()) : JSON.booleanNode(Boolean.parseBoolean(node.text()));
            case NULL -> JSON.nullNode();
            case ABSENT -> JSON.missingNode();
        };
    }

    /** Returns data as a tree that has no text behind it, for what asks a node about its surroundings. */
    public static Node fromJson(JsonNode data) {
        List<Node> children = new ArrayList<>();
        if (data.isObject()) {
            data.forEachEntry((name, value) -> children.add(fromJson(value).under(scalar(Node.Kind.STRING, name))));
            return Node.mapping(children, NOWHERE, 0, 0);
        }
        data.forEach(item -> children.add(fromJson(item)));
        return switch (data.getNodeType()) {
            case ARRAY -> Node.list(children, NOWHERE, 0, 0);
            case MISSING -> Node.absent(NOWHERE);
            case NULL -> scalar(Node.Kind.NULL, "");
            case NUMBER -> scalar(Node.Kind.NUMBER, data.asString());
            case BOOLEAN -> scalar(Node.Kind.BOOLEAN, data.asString());
            default -> scalar(Node.Kind.STRING, data.asString());
        };
    }

    private static Node scalar(Node.Kind kind, String text) {
        return Node.scalar(kind, Node.Style.QUOTED, text, NOWHERE, 0, 0);
    }

    /** Returns the narrowest exact node, as Jackson's own parser would, so that equal numbers are equal nodes. */
    public static JsonNode number(BigDecimal value) {
        if (value.scale() != 0) {
            return DecimalNode.valueOf(value);
        }
        int bits = value.unscaledValue().bitLength();
        if (bits < Integer.SIZE) {
            return JSON.numberNode(value.intValue());
        }
        return bits < Long.SIZE ? JSON.numberNode(value.longValue()) : JSON.numberNode(value.unscaledValue());
    }
}
