package dev.setpoint.planner.internal.akri;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.akri.AkriKind;
import dev.setpoint.validator.spi.akri.AkriSet;
import dev.setpoint.validator.spi.akri.BrokerWorkload;
import dev.setpoint.validator.spi.akri.Discovery;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.names.akri.ConfigurationSpecFields;
import dev.setpoint.validator.spi.names.akri.DiscoveryHandlerFields;
import dev.setpoint.validator.spi.names.akri.InstanceFields;
import dev.setpoint.validator.spi.names.akri.InstanceSpecFields;
import dev.setpoint.validator.spi.names.kubernetes.ObjectMetaFields;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Joins each DiscoveryConfiguration and its WorkloadConfiguration into a Configuration, and gives Instances its namespace. */
final class Combiner {
    private final AkriSet set;

    Combiner(AkriSet set) {
        this.set = set;
    }

    List<ObjectNode> convert(Subject subject) {
        return switch (AkriKind.of(subject)) {
            case DISCOVERY -> List.of(combine(Discovery.of(subject).orElseThrow()));
            case WORKLOAD -> {
                checkHasDiscovery(BrokerWorkload.of(subject).orElseThrow());
                yield List.of();
            }
            case CLUSTER_INSTANCE -> List.of(namespaced(subject));
            default -> Conversions.unchanged(subject);
        };
    }

    private ObjectNode combine(Discovery discovery) {
        String name = discovery.name().text();
        for (Discovery other : set.discoveries(name)) {
            if (!other.subject().equals(discovery.subject())) {
                Conversions.refuse(
                        discovery.subject(),
                        discovery.name(),
                        "another discovery is named " + Words.quote(name) + ", at " + NodeValues.where(other.name()),
                        "remove or rename one of the two");
                break;
            }
        }
        ObjectNode metadata = Conversions.metadataOf(discovery.subject());
        ObjectNode spec = JsonNodeFactory.instance.objectNode();
        ObjectNode handler = spec.putObject(ConfigurationSpecFields.DISCOVERY_HANDLER);
        Conversions.copy(discovery.handler(), DiscoveryHandlerFields.NAME, handler);
        Conversions.copy(discovery.details(), DiscoveryHandlerFields.DISCOVERY_DETAILS, handler);
        Conversions.copy(discovery.properties(), DiscoveryHandlerFields.DISCOVERY_PROPERTIES, handler);
        Conversions.copy(discovery.capacity(), ConfigurationSpecFields.CAPACITY, spec);
        set.workloads(name).stream().findFirst().ifPresent(workload -> {
            addMetadata(workload, metadata);
            Conversions.loseGeneration(workload);
            Conversions.copy(workload.broker(), ConfigurationSpecFields.BROKER_SPEC, spec);
            Conversions.copy(workload.instanceService(), ConfigurationSpecFields.INSTANCE_SERVICE_SPEC, spec);
            Conversions.copy(workload.configurationService(), ConfigurationSpecFields.CONFIGURATION_SERVICE_SPEC, spec);
        });
        Conversions.copy(discovery.extraProperties(), ConfigurationSpecFields.BROKER_PROPERTIES, spec);
        return Conversions.document(AkriKind.CONFIGURATION, metadata, spec);
    }

    /** Adds what the discovery's metadata lacks. Where the two differ, the discovery's stands. */
    private static void addMetadata(BrokerWorkload workload, ObjectNode metadata) {
        Set<String> kept = Set.copyOf(Conversions.metadataOf(workload.subject()).propertyNames());
        for (Node field : workload.subject().root().get("metadata").members()) {
            if (field.isMapping()) {
                ObjectNode entries = metadata.withObjectProperty(field.name());
                field.members().forEach(entry -> add(workload, entry, entries));
            } else if (kept.contains(field.name())) {
                add(workload, field, metadata);
            }
        }
    }

    private static void add(BrokerWorkload workload, Node field, ObjectNode into) {
        JsonNode value = KubernetesYaml.toJson(field);
        if (!into.hasNonNull(field.name())) {
            into.set(field.name(), value);
        } else if (!into.path(field.name()).equals(value)) {
            Conversions.lose(
                    workload.subject(),
                    field,
                    "the Configuration takes that of the DiscoveryConfiguration",
                    field.equals(workload.name())
                            ? "the brokers and Services will be created anew, under names without it"
                            : "give both the same value");
        }
    }

    private void checkHasDiscovery(BrokerWorkload workload) {
        String name = workload.discovery().text();
        BrokerWorkload first = set.workloads(name).get(0);
        if (set.discoveries(name).stream().noneMatch(found -> AkriKind.of(found.subject()) == AkriKind.DISCOVERY)) {
            Conversions.refuse(
                    workload.subject(),
                    workload.discovery(),
                    "there is no DiscoveryConfiguration named " + Words.quote(name) + " to combine this with",
                    "give both halves in one run");
        } else if (!first.subject().equals(workload.subject())) {
            Conversions.refuse(
                    workload.subject(),
                    workload.discovery(),
                    Words.quote(first.name().text()) + ", at " + NodeValues.where(first.name()) + ", also uses "
                            + Words.quote(name) + ", and a Configuration holds only one workload",
                    "leave one out, or give each a DiscoveryConfiguration of its own");
        }
    }

    private ObjectNode namespaced(Subject instance) {
        Node spec = instance.root().get(InstanceFields.SPEC);
        ObjectNode metadata = Conversions.metadataOf(instance);
        set.workloads(spec.get(InstanceSpecFields.CONFIGURATION_NAME).text()).stream()
                .map(BrokerWorkload::namespace)
                .filter(namespace -> !namespace.isEmpty())
                .findFirst()
                .ifPresent(namespace -> metadata.put(ObjectMetaFields.NAMESPACE, namespace));
        Node owners = instance.root().at("metadata", ObjectMetaFields.OWNER_REFERENCES);
        Conversions.lose(instance, owners, "its owner is replaced by a Configuration", "the agent sets the new owner");
        return Conversions.document(
                AkriKind.INSTANCE, metadata.without(ObjectMetaFields.OWNER_REFERENCES), KubernetesYaml.toObject(spec));
    }
}
