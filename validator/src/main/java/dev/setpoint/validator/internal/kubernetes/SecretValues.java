package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.tree.Node;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Says which parts of a Secret hold its values. */
public final class SecretValues {
    private static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
    private static final Set<String> PUBLIC_FIELDS = Set.of("apiVersion", "kind", "metadata", "type", "immutable");

    private SecretValues() {}

    /**
     * Returns every field that is not known to be harmless, so that a misspelt or wrongly indented {@code data} is as
     * safe as the real one, and kubectl's copy of the whole object.
     */
    public static List<Node> in(Node secret) {
        Node metadata = secret.get("metadata");
        Set<String> metadataFields = KubernetesType.of(ObjectMeta.class).fieldNames();
        Stream<Node> notes = Stream.of("labels", "annotations").flatMap(map -> metadata.get(map).members().stream());
        return Stream.of(
                        secret.members().stream().filter(field -> !PUBLIC_FIELDS.contains(field.name())),
                        metadata.members().stream().filter(field -> !metadataFields.contains(field.name())),
                        notes.filter(note -> note.isMapping() || note.name().equals(LAST_APPLIED)))
                .flatMap(fields -> fields)
                .toList();
    }
}
