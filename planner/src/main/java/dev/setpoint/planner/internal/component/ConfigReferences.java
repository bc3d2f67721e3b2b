package dev.setpoint.planner.internal.component;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the ConfigMaps and Secrets that a workload refers to, among those of a state. */
final class ConfigReferences {
    private final ObjectId.Index<Node> objects = new ObjectId.Index<>();

    ConfigReferences(List<Subject> state) {
        state.forEach(subject -> objects.add(ObjectId.of(subject.root()), subject.root()));
    }

    /** What the state does not hold is left out: it may well be in the cluster. */
    List<Node> of(Node workload) {
        Set<Reference> references = new LinkedHashSet<>();
        collect(new KubernetesObject(workload).podSpec(), references);
        String namespace = ObjectId.of(workload).namespace();
        return references.stream()
                .map(reference -> objects.find(new ObjectId(reference.kind, namespace, reference.name)))
                // A workload without a namespace may fit several, and none can be told to be its own.
                .filter(found -> found.size() == 1)
                .map(found -> found.get(0))
                .toList();
    }

    private static void collect(Node node, Set<Reference> references) {
        switch (node.name()) {
            case "configMap", "configMapRef", "configMapKeyRef" -> add("ConfigMap", node.get("name"), references);
            case "secret", "azureFile", "secretRef", "secretKeyRef", "nodePublishSecretRef" -> {
                add("Secret", node.get("name"), references);
                add("Secret", node.get("secretName"), references);
            }
            case "imagePullSecrets" -> node.items().forEach(item -> add("Secret", item.get("name"), references));
            default -> node.children().forEach(child -> collect(child, references));
        }
    }

    private static void add(String kind, Node name, Set<Reference> references) {
        name.scalarText().ifPresent(text -> references.add(new Reference(kind, text)));
    }

    private record Reference(String kind, String name) {}
}
