package dev.setpoint.validator.spi.akri;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.CustomKind;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.names.SchemaIndex;
import dev.setpoint.validator.spi.names.akri.ClusterInstanceFields;
import dev.setpoint.validator.spi.names.akri.ConfigurationFields;
import dev.setpoint.validator.spi.names.akri.ConfigurationSpecFields;
import dev.setpoint.validator.spi.names.akri.DiscoveredDevicesFields;
import dev.setpoint.validator.spi.names.akri.DiscoveredDevicesSpecFields;
import dev.setpoint.validator.spi.names.akri.DiscoveryConfigurationFields;
import dev.setpoint.validator.spi.names.akri.DiscoveryConfigurationSpecFields;
import dev.setpoint.validator.spi.names.akri.InstanceFields;
import dev.setpoint.validator.spi.names.akri.InstanceSpecFields;
import dev.setpoint.validator.spi.names.akri.WorkloadConfigurationFields;
import dev.setpoint.validator.spi.names.akri.WorkloadConfigurationSpecFields;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The kinds of document in Akri's combined form and in the split one. */
public enum AkriKind {
    CONFIGURATION(
            SchemaIndex.AKRI_CONFIGURATION,
            ConfigurationFields.API_VERSION_VALUE,
            ConfigurationFields.KIND_VALUE,
            ConfigurationSpecFields.DISCOVERY_HANDLER,
            ConfigurationSpecFields.BROKER_SPEC),
    INSTANCE(SchemaIndex.AKRI_INSTANCE, InstanceFields.API_VERSION_VALUE, InstanceFields.KIND_VALUE, instanceFields()),
    DISCOVERY(
            SchemaIndex.AKRI_DISCOVERY_CONFIGURATION,
            DiscoveryConfigurationFields.API_VERSION_VALUE,
            DiscoveryConfigurationFields.KIND_VALUE,
            DiscoveryConfigurationSpecFields.DISCOVERY_HANDLER_NAME),
    WORKLOAD(
            SchemaIndex.AKRI_WORKLOAD_CONFIGURATION,
            WorkloadConfigurationFields.API_VERSION_VALUE,
            WorkloadConfigurationFields.KIND_VALUE,
            WorkloadConfigurationSpecFields.DISCOVERY_SELECTOR),
    CLUSTER_INSTANCE(
            SchemaIndex.AKRI_CLUSTER_INSTANCE,
            ClusterInstanceFields.API_VERSION_VALUE,
            ClusterInstanceFields.KIND_VALUE,
            instanceFields()),
    DEVICES(
            SchemaIndex.AKRI_DISCOVERED_DEVICES,
            DiscoveredDevicesFields.API_VERSION_VALUE,
            DiscoveredDevicesFields.KIND_VALUE,
            DiscoveredDevicesSpecFields.DISCOVERY_CONFIGURATION,
            DiscoveredDevicesSpecFields.DEVICES);

    private final SchemaIndex schema;

    @SuppressWarnings("ImmutableEnumChecker") // Its set comes from Set.of.
    private final CustomKind resource;

    AkriKind(SchemaIndex schema, String apiVersion, String name, String... ownFields) {
        this.schema = schema;
        this.resource = new CustomKind(apiVersion, name, Set.of(ownFields));
    }

    public static Optional<AkriKind> meantBy(Node root) {
        return CustomKind.likeliest(root, List.of(values()), AkriKind::resource);
    }

    /** Returns the kind of a document that {@link AkriSet#takes}. */
    public static AkriKind of(Subject subject) {
        return meantBy(subject.root()).orElseThrow();
    }

    public SchemaIndex schema() {
        return schema;
    }

    public String apiVersion() {
        return resource.apiVersion();
    }

    public String kind() {
        return resource.name();
    }

    public CustomKind resource() {
        return resource;
    }

    /** Whether it is an object of a cluster, so that a bare {@code no} in it is false. */
    public boolean isReadByKubectl() {
        return this != DEVICES;
    }

    public boolean isInstance() {
        return this == INSTANCE || this == CLUSTER_INSTANCE;
    }

    private static String[] instanceFields() {
        return new String[] {
            InstanceSpecFields.CONFIGURATION_NAME, InstanceSpecFields.CDI_NAME, InstanceSpecFields.DEVICE_USAGE
        };
    }
}
