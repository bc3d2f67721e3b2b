package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.margo.TargetFields;
import java.util.List;
import java.util.Optional;

/** One place that a parameter's value goes to. */
public record Target(Node node) {
    public Node pointer() {
        return node.get(TargetFields.POINTER);
    }

    /** Returns the names of the components. */
    public List<Node> components() {
        return node.get(TargetFields.COMPONENTS).items();
    }

    /** Returns the steps of the pointer, if the provider can follow it as the specification has it. */
    public Optional<List<Step>> path(Provider provider) {
        return path(Client.SPECIFICATION, provider, "");
    }

    /** Returns the steps that a client makes of the pointer for one component, if it can follow it. */
    public Optional<List<Step>> path(Client client, Provider provider, String component) {
        try {
            return Optional.of(client.path(provider, pointer().text(), component));
        } catch (MalformedPointerException e) {
            return Optional.empty();
        }
    }
}
