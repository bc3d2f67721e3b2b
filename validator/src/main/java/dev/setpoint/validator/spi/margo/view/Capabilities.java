package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import java.util.List;

/** A DeviceCapabilities document. */
public record Capabilities(Node root) {
    public Node properties() {
        return root.get("properties");
    }

    public Node id() {
        return properties().get("id");
    }

    public Node roles() {
        return properties().get("roles");
    }

    public Node deploymentTypes() {
        return properties().get("supportedDeploymentTypes");
    }

    public Node labels() {
        return root.get("labels");
    }

    /** Returns a property by its name in rc3, wherever the device's revision keeps it. */
    public Node property(String name) {
        Node resources = properties().get("resources");
        Node property = NodeValues.either(properties().get(name), resources.get(name));
        return name.equals("cpus") ? NodeValues.either(property, resources.get("cpu")) : property;
    }

    /** Returns the processors, whether they are written as a list or as one object. */
    public List<Node> cpus() {
        Node cpus = property("cpus");
        return cpus.isMapping() ? List.of(cpus) : cpus.items();
    }

    /** Names the device for a message. */
    public String phrase() {
        return id().isScalar() ? "device " + Words.quote(id().text()) : "the device";
    }
}
