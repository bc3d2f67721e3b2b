package dev.setpoint.validator.spi.kubernetes;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.kubernetes.ObjectMetaFields;
import java.util.List;
import java.util.function.Function;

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

    /**
     * Returns the candidates in a namespace or, failing those, the ones that may end up there: an object without a
     * namespace goes wherever it is applied.
     */
    public static <T> List<T> inNamespace(String namespace, List<T> candidates, Function<T, ObjectId> idOf) {
        List<T> same = candidates.stream()
                .filter(candidate -> idOf.apply(candidate).namespace.equals(namespace))
                .toList();
        return !same.isEmpty()
                ? same
                : candidates.stream()
                        .filter(candidate -> namespace.isEmpty()
                                || idOf.apply(candidate).namespace.isEmpty())
                        .toList();
    }

    @Override
    public String toString() {
        return kind + " " + Words.quote(qualifiedName());
    }
}
