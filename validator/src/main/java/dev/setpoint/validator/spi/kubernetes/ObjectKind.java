package dev.setpoint.validator.spi.kubernetes;

import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.tree.Node;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A built-in kind of Kubernetes object that Setpoint takes. Its model class is only named here, so that recognising a
 * document loads nothing of fabric8.
 *
 * @param modelPackage the class's package below fabric8's {@code model}, or null for a kind outside core, apps and batch
 */
public record ObjectKind(
        String name, List<String> apiVersions, @Nullable String modelPackage) {

    private static final Map<String, ObjectKind> BY_NAME = Stream.of(
                    kinds("", List.of("v1"), "Pod PodTemplate ReplicationController Service Endpoints"),
                    kinds("", List.of("v1"), "ConfigMap Secret ServiceAccount Namespace Node LimitRange ResourceQuota"),
                    kinds("", List.of("v1"), "PersistentVolume PersistentVolumeClaim"),
                    kinds("apps.", List.of("apps/v1"), "Deployment StatefulSet DaemonSet ReplicaSet"),
                    kinds("batch.v1.", List.of("batch/v1"), "Job CronJob"),
                    kinds(null, List.of("networking.k8s.io/v1"), "Ingress IngressClass NetworkPolicy"),
                    kinds(null, List.of("rbac.authorization.k8s.io/v1"), "Role RoleBinding"),
                    kinds(null, List.of("rbac.authorization.k8s.io/v1"), "ClusterRole ClusterRoleBinding"),
                    kinds(null, List.of("autoscaling/v2", "autoscaling/v1"), "HorizontalPodAutoscaler"),
                    kinds(null, List.of("policy/v1"), "PodDisruptionBudget"),
                    kinds(null, List.of("storage.k8s.io/v1"), "StorageClass CSIDriver"),
                    kinds(null, List.of("discovery.k8s.io/v1"), "EndpointSlice"),
                    kinds(null, List.of("coordination.k8s.io/v1"), "Lease"),
                    kinds(null, List.of("node.k8s.io/v1"), "RuntimeClass"),
                    kinds(null, List.of("admissionregistration.k8s.io/v1"), "MutatingWebhookConfiguration"),
                    kinds(null, List.of("admissionregistration.k8s.io/v1"), "ValidatingWebhookConfiguration"),
                    kinds(null, List.of("scheduling.k8s.io/v1"), "PriorityClass"))
            .flatMap(List::stream)
            .collect(Collectors.toMap(ObjectKind::name, kind -> kind, (a, b) -> a, LinkedHashMap::new));

    public static Optional<ObjectKind> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    public static Set<String> names() {
        return Collections.unmodifiableSet(BY_NAME.keySet());
    }

    /** Returns the kind that an object is or, despite a slip, is meant to be. Another project's Service is none. */
    public static Optional<ObjectKind> meantBy(Node root) {
        Envelope envelope = Envelope.of(root);
        String apiVersion = envelope.apiVersion();
        ObjectKind exact = BY_NAME.get(envelope.kind());
        if (exact != null) {
            boolean ours = apiVersion.isEmpty()
                    ? root.has("metadata")
                    : !envelope.hasDomain() || exact.apiVersions.stream().anyMatch(envelope::isInGroupOf);
            return ours ? Optional.of(exact) : Optional.empty();
        }
        List<String> neighbours = BY_NAME.values().stream()
                .filter(kind -> kind.apiVersions.contains(apiVersion))
                .map(ObjectKind::name)
                .toList();
        return Spelling.closest(envelope.kind(), neighbours).flatMap(ObjectKind::named);
    }

    public KubernetesType type() {
        return modelPackage == null ? KubernetesType.open(name) : KubernetesType.of(modelClass());
    }

    public Class<?> modelClass() {
        if (modelPackage == null) {
            return GenericKubernetesResource.class;
        }
        try {
            return Class.forName("io.fabric8.kubernetes.api.model." + modelPackage + name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("fabric8's model of " + name + " is not on the class path", e);
        }
    }

    private static List<ObjectKind> kinds(@Nullable String modelPackage, List<String> apiVersions, String names) {
        return Arrays.stream(names.split(" "))
                .map(name -> new ObjectKind(name, apiVersions, modelPackage))
                .toList();
    }
}
