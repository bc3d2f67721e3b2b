package dev.setpoint.planner.internal.unit;

import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The scalars of a tree. */
public final class Leaves {
    private Leaves() {}

    /** Returns a copy of a tree with each scalar put through a function. */
    public static JsonNode replace(JsonNode tree, UnaryOperator<JsonNode> function) {
        if (tree.isObject()) {
            ObjectNode copy = JsonNodeFactory.instance.objectNode();
            tree.properties().forEach(member -> copy.set(member.getKey(), replace(member.getValue(), function)));
            return copy;
        } else if (tree.isArray()) {
            ArrayNode copy = JsonNodeFactory.instance.arrayNode();
            tree.forEach(item -> copy.add(replace(item, function)));
            return copy;
        }
        return function.apply(tree);
    }
}
