package dev.setpoint.schema.internal.linkml.emit;

import dev.setpoint.schema.internal.linkml.model.SlotExpression;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.node.ObjectNode;

/** Writes the nested lists of an {@code array}. */
final class ArrayWriter {
    private final Definitions definitions;

    ArrayWriter(Definitions definitions) {
        this.definitions = definitions;
    }

    /** Gives each allowed depth a branch of its own, so that all leaves lie equally deep. */
    ObjectNode write(SlotExpression.Array array, ObjectNode leaf) {
        Integer maxDepth = array.maxDepth();
        if (maxDepth == null) {
            return nest(array, array.minDepth(), anyDepth(leaf));
        }
        return Json.anyOf(IntStream.rangeClosed(array.minDepth(), maxDepth)
                .mapToObj(depth -> nest(array, depth, leaf.deepCopy()))
                .toList());
    }

    private ObjectNode anyDepth(ObjectNode leaf) {
        return definitions.helper(
                "Array",
                leaf,
                () -> Json.anyOf(List.of(leaf, Json.typed("array").set("items", anyDepth(leaf)))));
    }

    private static ObjectNode nest(SlotExpression.Array array, int depth, ObjectNode leaf) {
        ObjectNode schema = leaf;
        for (int axis = depth - 1; axis >= 0; axis--) {
            schema = Json.typed("array").set("items", schema);
            if (axis < array.axes().size()) {
                schema.setAll(Json.bounds(array.axes().get(axis), Form.LIST));
            }
        }
        return schema;
    }
}
