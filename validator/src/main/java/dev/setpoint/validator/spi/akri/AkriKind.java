package dev.setpoint.validator.spi.akri;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.CustomKind;
import dev.setpoint.validator.spi.format.Subject;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The kinds of document in Akri's combined form and in the split one. */
public enum AkriKind {
    CONFIGURATION("akri.sh/v0", "Configuration", "discoveryHandler", "brokerSpec"),
    INSTANCE("akri.sh/v0", "Instance", "configurationName", "cdiName", "deviceUsage"),
    DISCOVERY("akri.setpoint.dev/v1alpha1", "DiscoveryConfiguration", "discoveryHandlerName"),
    WORKLOAD("akri.setpoint.dev/v1alpha1", "WorkloadConfiguration", "discoverySelector"),
    CLUSTER_INSTANCE("akri.setpoint.dev/v1alpha1", "Instance", "configurationName", "cdiName", "deviceUsage"),
    DEVICES("setpoint.dev/v1alpha1", "DiscoveredDevices", "discoveryConfiguration", "devices");

    @SuppressWarnings("ImmutableEnumChecker") // Its set comes from Set.of.
    private final CustomKind resource;

    AkriKind(String apiVersion, String name, String... ownFields) {
        this.resource = new CustomKind(apiVersion, name, Set.of(ownFields));
    }

    public static Optional<AkriKind> meantBy(Node root) {
        return CustomKind.likeliest(root, List.of(values()), AkriKind::resource);
    }

    /** Returns the kind of a document that {@link AkriSet#takes}. */
    public static AkriKind of(Subject subject) {
        return meantBy(subject.root()).orElseThrow();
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
}
