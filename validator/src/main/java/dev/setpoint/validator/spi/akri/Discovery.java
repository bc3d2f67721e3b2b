package dev.setpoint.validator.spi.akri;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import java.util.Optional;
import java.util.OptionalLong;

/** The agent's half of a Configuration, or a DiscoveryConfiguration. */
public record Discovery(
        Subject subject, Node name, Node handler, Node details, Node properties, Node capacity, Node extraProperties) {

    public static Optional<Discovery> of(Subject subject) {
        Node name = subject.root().at("metadata", "name");
        Node spec = subject.root().get("spec");
        return switch (AkriKind.of(subject)) {
            case CONFIGURATION ->
                Optional.of(new Discovery(
                        subject,
                        name,
                        spec.at("discoveryHandler", "name"),
                        spec.at("discoveryHandler", "discoveryDetails"),
                        spec.at("discoveryHandler", "discoveryProperties"),
                        spec.get("capacity"),
                        spec.get("brokerProperties")));
            case DISCOVERY ->
                Optional.of(new Discovery(
                        subject,
                        name,
                        spec.get("discoveryHandlerName"),
                        spec.get("discoveryDetails"),
                        spec.get("discoveryProperties"),
                        spec.get("capacity"),
                        spec.get("extraInstancesProperties")));
            default -> Optional.empty();
        };
    }

    /** Returns how many slots each device has, unless the capacity is not a number. */
    public OptionalLong slots() {
        return capacity.hasValue() ? KubernetesYaml.integer(capacity) : OptionalLong.of(1);
    }
}
