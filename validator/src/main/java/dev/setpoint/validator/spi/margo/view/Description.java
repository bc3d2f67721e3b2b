package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import java.util.List;

/** An ApplicationDescription. */
public record Description(Node root) {
    public Node id() {
        return NodeValues.either(root.get("id"), root.at("metadata", "id"));
    }

    public List<Profile> profiles() {
        return NodeValues.viewAll(root.get("deploymentProfiles").items(), Profile::new);
    }

    /** Returns the mapping of the parameters by name. */
    public Node parameterMap() {
        return root.get("parameters");
    }

    public List<Parameter> parameters() {
        return Parameter.allIn(parameterMap());
    }

    public Parameter parameter(String name) {
        return new Parameter(parameterMap().get(name));
    }

    /** Returns the settings of all sections. */
    public List<Node> settings() {
        return root.at("configuration", "sections").items().stream()
                .flatMap(section -> section.get("settings").items().stream())
                .toList();
    }

    /** Returns the list of validation schemas. */
    public Node schemaList() {
        return root.at("configuration", "schema");
    }
}
