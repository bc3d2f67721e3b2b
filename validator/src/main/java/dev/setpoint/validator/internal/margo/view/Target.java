package dev.setpoint.validator.internal.margo.view;

import dev.setpoint.schema.spi.tree.Node;
import java.util.List;

/** One place that a parameter's value goes to. */
public record Target(Node node) {
    public Node pointer() {
        return node.get("pointer");
    }

    /** Returns the names of the components. */
    public List<Node> components() {
        return node.get("components").items();
    }
}
