package dev.setpoint.validator.spi.kubernetes;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.kubernetes.ObjectMetaFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What tells one Kubernetes object from all others. The namespace is empty where the object gives none. */
public record ObjectId(String kind, String namespace, String name) {

    public static ObjectId of(Node root) {
        Node metadata = root.get("metadata");
        return new ObjectId(
                root.get("kind").text(),
                metadata.get(ObjectMetaFields.NAMESPACE).scalarText().orElse(""),
                metadata.get(ObjectMetaFields.NAME).scalarText().orElse(""));
    }

    public static Node nameOf(Node root) {
        return root.at("metadata", ObjectMetaFields.NAME);
    }

    /** Returns {@code <namespace>/<name>}, or the name alone. */
    public String qualifiedName() {
        return namespace.isEmpty() ? name : namespace + "/" + name;
    }

    /** Finds objects by their ids. An object without a namespace goes wherever it is applied, so it fits any. */
    public static final class Index<T> {
        private final Map<String, List<T>> byId = new HashMap<>();
        private final Map<String, List<T>> byName = new HashMap<>();

        public void add(ObjectId id, T object) {
            byId.computeIfAbsent(id.key(id.namespace), key -> new ArrayList<>()).add(object);
            byName.computeIfAbsent(id.key(""), key -> new ArrayList<>()).add(object);
        }

        /** Returns the objects of this id or, failing those, the ones that may end up with it. */
        public List<T> find(ObjectId id) {
            List<T> same = byId.get(id.key(id.namespace));
            return same != null ? same : (id.namespace.isEmpty() ? byName : byId).getOrDefault(id.key(""), List.of());
        }
    }

    private String key(String inNamespace) {
        return kind + "/" + inNamespace + "/" + name;
    }

    @Override
    public String toString() {
        return kind + " " + Words.quote(qualifiedName());
    }
}
