package dev.setpoint.validator.spi.kubernetes;

import dev.setpoint.schema.spi.tree.Node;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the parts of a plain Kubernetes object, which may be faulty. */
public record KubernetesObject(Node root) {
    private static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
    private static final Set<String> PUBLIC_FIELDS = Set.of("apiVersion", "kind", "metadata", "type", "immutable");

    /** Returns the PodSpec of a Pod or of anything with a Pod template, and an absent node for other objects. */
    public Node podSpec() {
        return switch (root.get("kind").text()) {
            case "Pod" -> root.get("spec");
            case "CronJob" -> root.at("spec", "jobTemplate", "spec", "template", "spec");
            case "PodTemplate" -> root.at("template", "spec");
            default -> root.at("spec", "template", "spec");
        };
    }

    /** Whether a Component can customise the object. */
    public boolean isWorkload() {
        return is("Deployment", "StatefulSet", "DaemonSet", "Job");
    }

    /**
     * Returns the secret parts of this object, or of a patch of it. In a Secret that is every field not known to be
     * harmless, so that a misspelt or wrongly indented {@code data} is as safe as the real one, and kubectl's copy of
     * the whole object.
     */
    public List<Node> secretsIn(Node tree) {
        if (!is("Secret")) {
            return List.of();
        }
        Node metadata = tree.get("metadata");
        Set<String> metadataFields = KubernetesType.of(ObjectMeta.class).fieldNames();
        Stream<Node> notes = Stream.of("labels", "annotations").flatMap(map -> metadata.get(map).members().stream());
        return Stream.of(
                        tree.members().stream().filter(field -> !PUBLIC_FIELDS.contains(field.name())),
                        metadata.members().stream().filter(field -> !metadataFields.contains(field.name())),
                        notes.filter(note -> note.isMapping() || note.name().equals(LAST_APPLIED)))
                .flatMap(fields -> fields)
                .toList();
    }

    /** Returns what a Pod reads under each key of a ConfigMap or a Secret. */
    public Map<String, byte[]> configValues() {
        Map<String, byte[]> values = new LinkedHashMap<>();
        for (String field : List.of("binaryData", "data", "stringData")) {
            boolean isBase64 = field.equals("binaryData") || (field.equals("data") && is("Secret"));
            for (Node entry : root.get(field).members()) {
                String text = entry.scalarText().orElse("");
                byte[] written = text.getBytes(StandardCharsets.UTF_8);
                values.put(entry.name(), isBase64 ? decode(text).orElse(written) : written);
            }
        }
        return values;
    }

    /** Decodes base64 as Kubernetes does, which skips line breaks and insists on padding. */
    public static Optional<byte[]> decode(String base64) {
        String joined = base64.replace("\n", "").replace("\r", "");
        try {
            return joined.length() % 4 == 0 ? Optional.of(Base64.getDecoder().decode(joined)) : Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private boolean is(String... kinds) {
        return ObjectKind.meantBy(root)
                .map(ObjectKind::name)
                .filter(List.of(kinds)::contains)
                .isPresent();
    }
}
