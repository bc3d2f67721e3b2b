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
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import dev.setpoint.validator.spi.names.akri.DiscoveryConfigurationSpecFields;
import dev.setpoint.validator.spi.names.akri.InstanceFields;
import dev.setpoint.validator.spi.names.akri.InstanceSpecFields;
import dev.setpoint.validator.spi.names.akri.WorkloadConfigurationSpecFields;
import dev.setpoint.validator.spi.names.kubernetes.ObjectMetaFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Turns each Configuration into its two halves, and makes Instances cluster-scoped. */
final class Splitter {
    /** Owners and finalizers are tied to the namespaced object. */
    private static final List<String> NAMESPACED =
            List.of(ObjectMetaFields.NAMESPACE, ObjectMetaFields.OWNER_REFERENCES, ObjectMetaFields.FINALIZERS);

    private final AkriSet set;
    private final Map<String, Discovery> firstByName = new HashMap<>();

    Splitter(AkriSet set) {
        this.set = set;
    }

    List<ObjectNode> convert(Subject subject) {
        return switch (AkriKind.of(subject)) {
            case CONFIGURATION ->
                split(
                        Discovery.of(subject).orElseThrow(),
                        BrokerWorkload.of(subject).orElseThrow());
            case INSTANCE -> List.of(clusterScoped(subject));
            default -> Conversions.unchanged(subject);
        };
    }

    private List<ObjectNode> split(Discovery discovery, BrokerWorkload workload) {
        Subject subject = discovery.subject();
        List<ObjectNode> halves = new ArrayList<>();
        Discovery first = firstByName.computeIfAbsent(discovery.name().text(), name -> firstOf(set.discoveries(name)));
        if (first.subject().equals(subject)) {
            ObjectNode metadata = Conversions.metadataOf(subject).remove(NAMESPACED);
            halves.add(Conversions.document(AkriKind.DISCOVERY, metadata, specOf(discovery)));
        } else {
            checkSame(discovery, first);
        }
        if (workload.broker().hasValue()) {
            Conversions.loseGeneration(workload);
            halves.add(Conversions.document(AkriKind.WORKLOAD, Conversions.metadataOf(subject), specOf(workload)));
            return halves;
        }
        Stream.concat(
                        NAMESPACED.stream().map(subject.root().get("metadata")::get),
                        Stream.of(workload.instanceService(), workload.configurationService()))
                .forEach(field -> Conversions.lose(
                        subject,
                        field,
                        "without `brokerSpec` there is no WorkloadConfiguration to hold it",
                        "add `brokerSpec` to keep it"));
        return halves;
    }

    /** One that is already split is passed on in any case, so it stands for the others. */
    private static Discovery firstOf(List<Discovery> named) {
        return named.stream()
                .filter(discovery -> AkriKind.of(discovery.subject()) == AkriKind.DISCOVERY)
                .findFirst()
                .orElse(named.get(0));
    }

    private static void checkSame(Discovery later, Discovery first) {
        boolean sameObject = ObjectId.of(later.subject().root())
                .equals(ObjectId.of(first.subject().root()));
        if (sameObject || !withDefaults(specOf(later)).equals(withDefaults(specOf(first)))) {
            Conversions.refuse(
                    later.subject(),
                    later.name(),
                    "another discovery is named " + Words.quote(later.name().text()) + ", at "
                            + NodeValues.where(first.name()) + ", and the cluster can have only one",
                    sameObject ? "remove one of the two" : "rename one, or give both the same discovery");
        }
    }

    private static ObjectNode withDefaults(ObjectNode spec) {
        ObjectNode full = JsonNodeFactory.instance
                .objectNode()
                .put(DiscoveryConfigurationSpecFields.DISCOVERY_DETAILS, "")
                .put(DiscoveryConfigurationSpecFields.CAPACITY, 1);
        spec.forEachEntry((name, value) -> {
            if (!value.isNull() && !(value.isContainer() && value.isEmpty())) {
                full.set(name, value);
            }
        });
        return full;
    }

    private static ObjectNode specOf(Discovery discovery) {
        ObjectNode spec = JsonNodeFactory.instance.objectNode();
        Conversions.copy(discovery.handler(), DiscoveryConfigurationSpecFields.DISCOVERY_HANDLER_NAME, spec);
        Conversions.copy(discovery.details(), DiscoveryConfigurationSpecFields.DISCOVERY_DETAILS, spec);
        Conversions.copy(discovery.properties(), DiscoveryConfigurationSpecFields.DISCOVERY_PROPERTIES, spec);
        Conversions.copy(discovery.capacity(), DiscoveryConfigurationSpecFields.CAPACITY, spec);
        Conversions.copy(
                discovery.extraProperties(), DiscoveryConfigurationSpecFields.EXTRA_INSTANCES_PROPERTIES, spec);
        return spec;
    }

    private static ObjectNode specOf(BrokerWorkload workload) {
        ObjectNode spec = JsonNodeFactory.instance.objectNode();
        Conversions.copy(workload.discovery(), WorkloadConfigurationSpecFields.DISCOVERY_SELECTOR, spec);
        Conversions.copy(workload.broker(), WorkloadConfigurationSpecFields.WORKLOAD_SPEC, spec);
        Conversions.copy(workload.instanceService(), WorkloadConfigurationSpecFields.INSTANCE_SERVICE_SPEC, spec);
        Conversions.copy(
                workload.configurationService(), WorkloadConfigurationSpecFields.CONFIGURATION_SERVICE_SPEC, spec);
        return spec;
    }

    private ObjectNode clusterScoped(Subject instance) {
        Node metadata = instance.root().get("metadata");
        Node spec = instance.root().get(InstanceFields.SPEC);
        String why = "the Instance now belongs to the whole cluster";
        if (set.workloads(spec.get(InstanceSpecFields.CONFIGURATION_NAME).text())
                .isEmpty()) {
            Conversions.lose(
                    instance,
                    metadata.get(ObjectMetaFields.NAMESPACE),
                    why,
                    "its WorkloadConfiguration has the namespace");
        }
        Conversions.lose(
                instance, metadata.get(ObjectMetaFields.OWNER_REFERENCES), why, "the agent sets the new owner");
        return Conversions.document(
                AkriKind.CLUSTER_INSTANCE,
                Conversions.metadataOf(instance)
                        .remove(List.of(ObjectMetaFields.NAMESPACE, ObjectMetaFields.OWNER_REFERENCES)),
                KubernetesYaml.toObject(spec));
    }
}
