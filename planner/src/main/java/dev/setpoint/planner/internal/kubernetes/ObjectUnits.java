package dev.setpoint.planner.internal.kubernetes;

import dev.setpoint.planner.internal.render.Rendering;
import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.planner.internal.unit.UpdateCheck;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.tree.Located;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.schema.spi.write.YamlWriter;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Makes each Kubernetes object a unit, and a file that {@code kubectl apply -f} takes. */
public final class ObjectUnits {
    /** With the digest and the extension, a name stays within the 255 bytes that file systems allow. */
    private static final int LONGEST_STEM = 200;

    private static final int DIGEST_DIGITS = 12;

    private ObjectUnits() {}

    public static void add(
            ObjectNode object, List<String> secretPointers, UpdateCheck updateCheck, Located origin, Rendering out) {
        JsonNode metadata = object.path("metadata");
        ObjectId id = new ObjectId(
                object.path("kind").asString(""),
                metadata.path("namespace").asString(""),
                metadata.path("name").asString(""));
        UnitTree unit = UnitTree.of(id.kind(), id.qualifiedName(), object)
                .withSecrets(secretPointers)
                .withUpdateCheck(updateCheck);
        out.add(unit, origin);
        out.addFiles(() -> {
            JsonNode content = unit.content();
            return List.of(
                    PlannedFile.of(fileName(id), YamlWriter.write(content)).secretIf(unit.hasSecretIn(content)));
        });
    }

    /** Starts an object. An empty namespace is left out. */
    public static ObjectNode newObject(String apiVersion, ObjectId id) {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        ObjectNode metadata = object.put("apiVersion", apiVersion)
                .put("kind", id.kind())
                .putObject("metadata")
                .put("name", id.name());
        if (!id.namespace().isEmpty()) {
            metadata.put("namespace", id.namespace());
        }
        return object;
    }

    /** kubectl applies a folder in the order of its names, and a namespace has to exist before what is in it. */
    private static String fileName(ObjectId id) {
        String kind = id.kind().equals("Namespace") ? "0-namespace" : id.kind().toLowerCase(Locale.ROOT);
        String name = id.qualifiedName();
        String stem = name.replaceAll("[^a-z0-9.-]", "_");
        boolean faithful = stem.length() <= LONGEST_STEM && name.matches("([a-z0-9.-]++/)?[a-z0-9.-]++");
        if (!faithful) {
            String digest = Digests.of(name.getBytes(StandardCharsets.UTF_8));
            stem = stem.substring(0, Math.min(stem.length(), LONGEST_STEM)) + "__"
                    + digest.substring(digest.length() - DIGEST_DIGITS);
        }
        return "kubernetes/" + kind + "_" + stem + ".yaml";
    }
}
