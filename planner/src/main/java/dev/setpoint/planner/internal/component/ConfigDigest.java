package dev.setpoint.planner.internal.component;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import java.util.Base64;
import java.util.Collection;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** One digest over the content of some ConfigMaps and Secrets. On a Pod template, it makes a change roll the Pods. */
public final class ConfigDigest {
    public static final String ANNOTATION = "setpoint.dev/config-digest";

    private ConfigDigest() {}

    /** Digests what a Pod can read. Order, labels, and the choice between {@code data} and {@code stringData} do not count. */
    public static String of(Collection<Node> objects) {
        ObjectNode content = JsonNodeFactory.instance.objectNode();
        for (Node object : objects) {
            ObjectId id = ObjectId.of(object);
            ObjectNode values = content.withObjectProperty(id.kind()).withObjectProperty(id.name());
            new KubernetesObject(object)
                    .configValues()
                    .forEach((key, bytes) -> values.put(key, Base64.getEncoder().encodeToString(bytes)));
        }
        return Digests.ofContent(content);
    }

    public static void annotate(ObjectNode workload, String digest) {
        workload.withObjectProperty("spec")
                .withObjectProperty("template")
                .withObjectProperty("metadata")
                .withObjectProperty("annotations")
                .put(ANNOTATION, digest);
    }
}
