package dev.setpoint.planner.component;

import dev.setpoint.model.component.Component;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Secret;
import java.util.List;

/**
 * Builds the Kubernetes objects of one component, before a user's customisation. {@link Components} runs it: first the
 * config, then, with the config's digest, the rest.
 *
 * <p>An Inventory is pure. It calls no cluster and reads no clock; whatever it needs beyond the Component, it is given
 * when it is made. It does not apply the Component's {@code spec} either, as that is done to what it returns.
 */
public interface Inventory {

    /** Builds the ConfigMaps that the Pods read. A change to the data of any of them rolls the Pods. */
    List<ConfigMap> buildConfigMaps(Component component);

    /** Builds the Secrets that the Pods read. A change to the data of any of them rolls the Pods. */
    default List<Secret> buildSecrets(Component component) {
        return List.of();
    }

    /**
     * Builds the workloads, their Services, and any other built-in objects, such as a ConfigMap that no Pod reads. The
     * Component customises the only Deployment, StatefulSet, DaemonSet or Job or, of several, the one of its own name.
     *
     * @param configDigest the digest of the config, which each workload's Pod template is then annotated with
     */
    List<HasMetadata> build(Component component, String configDigest);
}
