package dev.setpoint.validator.spi.margo.view;

import static dev.setpoint.validator.spi.names.margo.ResourcesFields.CPU;
import static dev.setpoint.validator.spi.names.margo.rc3.DevicePropertiesFields.CPUS;
import static dev.setpoint.validator.spi.names.margo.rc3.DevicePropertiesFields.ID;
import static dev.setpoint.validator.spi.names.margo.rc3.DevicePropertiesFields.SUPPORTED_DEPLOYMENT_TYPES;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.names.margo.rc2.DevicePropertiesFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeviceCapabilitiesFields;
import java.util.List;

/** A DeviceCapabilities document. */
public record Capabilities(Node root) {
    public Node properties() {
        return root.get(DeviceCapabilitiesFields.PROPERTIES);
    }

    public Node id() {
        return properties().get(ID);
    }

    public Node roles() {
        return properties().get(DevicePropertiesFields.ROLES);
    }

    public Node deploymentTypes() {
        return properties().get(SUPPORTED_DEPLOYMENT_TYPES);
    }

    public Node labels() {
        return root.get(DeviceCapabilitiesFields.LABELS);
    }

    /** Returns a property by its name in rc3, wherever the device's revision keeps it. */
    public Node property(String name) {
        Node resources = properties().get(DevicePropertiesFields.RESOURCES);
        Node property = NodeValues.either(properties().get(name), resources.get(name));
        return name.equals(CPUS) ? NodeValues.either(property, resources.get(CPU)) : property;
    }

    /** Returns the processors, whether they are written as a list or as one object. */
    public List<Node> cpus() {
        Node cpus = property(CPUS);
        return cpus.isMapping() ? List.of(cpus) : cpus.items();
    }

    /** Names the device for a message. */
    public String phrase() {
        return id().isScalar() ? "device " + Words.quote(id().text()) : "the device";
    }
}
