package dev.setpoint.validator.spi.akri;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import dev.setpoint.validator.spi.names.akri.ConfigurationSpecFields;
import dev.setpoint.validator.spi.names.akri.DiscoveryConfigurationSpecFields;
import dev.setpoint.validator.spi.names.akri.DiscoveryHandlerFields;
import java.util.Optional;
import java.util.OptionalLong;

/** The agent's half of a Configuration, or a DiscoveryConfiguration. */
public record Discovery(
        Subject subject, Node name, Node handler, Node details, Node properties, Node capacity, Node extraProperties) {

    public static Optional<Discovery> of(Subject subject) {
        Node name = ObjectId.nameOf(subject.root());
        Node spec = subject.root().get("spec");
        return switch (AkriKind.of(subject)) {
            case CONFIGURATION ->
                Optional.of(new Discovery(
                        subject,
                        name,
                        spec.at(ConfigurationSpecFields.DISCOVERY_HANDLER, DiscoveryHandlerFields.NAME),
                        spec.at(ConfigurationSpecFields.DISCOVERY_HANDLER, DiscoveryHandlerFields.DISCOVERY_DETAILS),
                        spec.at(ConfigurationSpecFields.DISCOVERY_HANDLER, DiscoveryHandlerFields.DISCOVERY_PROPERTIES),
                        spec.get(ConfigurationSpecFields.CAPACITY),
                        spec.get(ConfigurationSpecFields.BROKER_PROPERTIES)));
            case DISCOVERY ->
                Optional.of(new Discovery(
                        subject,
                        name,
                        spec.get(DiscoveryConfigurationSpecFields.DISCOVERY_HANDLER_NAME),
                        spec.get(DiscoveryConfigurationSpecFields.DISCOVERY_DETAILS),
                        spec.get(DiscoveryConfigurationSpecFields.DISCOVERY_PROPERTIES),
                        spec.get(DiscoveryConfigurationSpecFields.CAPACITY),
                        spec.get(DiscoveryConfigurationSpecFields.EXTRA_INSTANCES_PROPERTIES)));
            default -> Optional.empty();
        };
    }

    /** Returns how many slots each device has, unless the capacity is not a number. */
    public OptionalLong slots() {
        return capacity.hasValue() ? KubernetesYaml.integer(capacity) : OptionalLong.of(1);
    }
}
