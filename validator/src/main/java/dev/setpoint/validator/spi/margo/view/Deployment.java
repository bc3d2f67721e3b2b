package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import java.util.List;
import java.util.Locale;

/** An ApplicationDeployment. */
public record Deployment(Node root) {
    public static final RuleId DUPLICATE_ID = RuleId.of("deployment.duplicate-id");

    public Node id() {
        return NodeValues.either(root.get("id"), root.at("metadata", "annotations", "id"));
    }

    /** Returns an id in the form in which two are compared, since a UUID's letter case means nothing. */
    public static String identityOf(Node id) {
        return id.text().toLowerCase(Locale.ROOT);
    }

    public String identity() {
        return identityOf(id());
    }

    public Node applicationId() {
        return NodeValues.either(root.at("spec", "applicationId"), root.at("metadata", "annotations", "applicationId"));
    }

    public Node deviceId() {
        return root.at("metadata", "deviceId");
    }

    public Node name() {
        return root.at("metadata", "name");
    }

    public Profile profile() {
        return new Profile(root.at("spec", "deploymentProfile"));
    }

    /** Returns the mapping of the parameters by name. */
    public Node parameterMap() {
        return root.at("spec", "parameters");
    }

    public List<Parameter> parameters() {
        return Parameter.allIn(parameterMap());
    }

    public Parameter parameter(String name) {
        return new Parameter(parameterMap().get(name));
    }
}
