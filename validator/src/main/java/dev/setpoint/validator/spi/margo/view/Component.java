package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.List;

/** A Helm chart or a Compose package of a profile. */
public record Component(Node node) {
    private static final List<String> LINKS = List.of("repository", "packageLocation", "keyLocation");

    public Node name() {
        return node.get("name");
    }

    public Node properties() {
        return node.get("properties");
    }

    /** Returns the properties that name something to fetch. */
    public List<Node> links() {
        List<Node> links = new ArrayList<>(2);
        for (Node property : properties().members()) {
            if (property.isString() && LINKS.contains(property.name())) {
                links.add(property);
            }
        }
        return links;
    }
}
