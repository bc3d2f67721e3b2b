package dev.setpoint.validator.spi.akri;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import dev.setpoint.validator.spi.names.akri.BrokerSpecFields;
import dev.setpoint.validator.spi.names.akri.ConfigurationSpecFields;
import dev.setpoint.validator.spi.names.akri.WorkloadConfigurationSpecFields;
import dev.setpoint.validator.spi.names.kubernetes.ObjectMetaFields;
import java.util.List;
import java.util.Optional;

/**
 * The controller's half of a Configuration, or a WorkloadConfiguration.
 *
 * @param discovery the name of the discovery, which in a Configuration is its own
 * @param broker holds {@code brokerPodSpec} or {@code brokerJobSpec}; a Configuration may have none
 */
public record BrokerWorkload(Subject subject, Node name, Node discovery, Node broker) {
    /** The key, among a container's resources, that stands for the device. */
    public static final String PLACEHOLDER = "{{PLACEHOLDER}}";

    public static Optional<BrokerWorkload> of(Subject subject) {
        Node name = ObjectId.nameOf(subject.root());
        Node spec = subject.root().get("spec");
        return switch (AkriKind.of(subject)) {
            case CONFIGURATION ->
                Optional.of(new BrokerWorkload(subject, name, name, spec.get(ConfigurationSpecFields.BROKER_SPEC)));
            case WORKLOAD ->
                Optional.of(new BrokerWorkload(
                        subject,
                        name,
                        spec.get(WorkloadConfigurationSpecFields.DISCOVERY_SELECTOR),
                        spec.get(WorkloadConfigurationSpecFields.WORKLOAD_SPEC)));
            default -> Optional.empty();
        };
    }

    public String namespace() {
        return ObjectId.of(subject.root()).namespace();
    }

    public Node job() {
        return broker.get(BrokerSpecFields.BROKER_JOB_SPEC);
    }

    /** Returns the PodSpec of the brokers, whether or not a Job runs them. */
    public Node podSpec() {
        return job().hasValue() ? job().at("template", "spec") : broker.get(BrokerSpecFields.BROKER_POD_SPEC);
    }

    public Node instanceService() {
        return subject.root().at("spec", WorkloadConfigurationSpecFields.INSTANCE_SERVICE_SPEC);
    }

    public Node configurationService() {
        return subject.root().at("spec", WorkloadConfigurationSpecFields.CONFIGURATION_SERVICE_SPEC);
    }

    public List<Node> kubernetesSpecs() {
        return List.of(broker, instanceService(), configurationService());
    }

    /** Whether its objects are named as Akri names those of a Configuration. */
    public boolean isNamedAsItsDiscovery() {
        return name.text().equals(discovery.text());
    }

    /** Returns the name of the Pod for a node, or of the Job. */
    public String brokerName(String instance, boolean shared, String node) {
        if (job().hasValue()) {
            Node generation = subject.root().at("metadata", ObjectMetaFields.GENERATION);
            return stem(instance) + "-" + KubernetesYaml.integer(generation).orElse(1) + "-job";
        }
        return (shared ? node + "-" : "") + stem(instance) + "-pod";
    }

    public String instanceServiceName(String instance) {
        return stem(instance) + "-svc";
    }

    /** Unlike in the other names, Akri leaves a dot in this one. */
    public String configurationServiceName() {
        return discovery.text() + ownPart() + "-svc";
    }

    private String stem(String instance) {
        return (instance + ownPart()).replace('.', '-');
    }

    private String ownPart() {
        return isNamedAsItsDiscovery() ? "" : "-" + name.text();
    }
}
