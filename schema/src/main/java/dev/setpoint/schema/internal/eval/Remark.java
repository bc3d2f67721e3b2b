package dev.setpoint.schema.internal.eval;

import dev.setpoint.schema.spi.tree.Node;
import tools.jackson.databind.JsonNode;

/** Something that evaluation learnt of a node. What is learnt in a union's branch goes when the branch is not chosen. */
public sealed interface Remark permits Failure, Remark.Deferred, Remark.Omitted, Remark.Slot {
    Node node();

    /** An {@code x-linkml-…} keyword that applies to the node, and is judged once the whole document is known. */
    record Deferred(String keyword, JsonNode value, Node node) implements Remark {}

    /** The node has further failures, which there was no room to keep. */
    record Omitted(Node node, boolean isWarning) implements Remark {}

    /** The schema that an ambiguous scalar was checked against. */
    record Slot(JsonNode schema, Node node) implements Remark {}
}
