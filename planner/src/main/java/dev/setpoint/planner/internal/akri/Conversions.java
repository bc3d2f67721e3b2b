package dev.setpoint.planner.internal.akri;

import dev.setpoint.planner.internal.convert.FormatConverter;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.spi.akri.AkriKind;
import dev.setpoint.validator.spi.akri.BrokerWorkload;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.names.kubernetes.ObjectMetaFields;
import java.util.List;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** What both directions of a conversion do to a document. */
final class Conversions {

    /** They describe the stored object, and the converted one is a new object. */
    private static final List<String> WRITTEN_BY_SERVER = List.of(
            ObjectMetaFields.UID,
            ObjectMetaFields.GENERATION,
            ObjectMetaFields.RESOURCE_VERSION,
            ObjectMetaFields.CREATION_TIMESTAMP,
            ObjectMetaFields.DELETION_TIMESTAMP,
            ObjectMetaFields.DELETION_GRACE_PERIOD_SECONDS,
            ObjectMetaFields.MANAGED_FIELDS,
            ObjectMetaFields.SELF_LINK);

    private Conversions() {}

    static List<ObjectNode> unchanged(Subject subject) {
        Node root = subject.root();
        return List.of(
                AkriKind.of(subject).isReadByKubectl()
                        ? KubernetesYaml.toObject(root)
                        : Trees.toJson(root).asObject());
    }

    static ObjectNode metadataOf(Subject subject) {
        return KubernetesYaml.toObject(subject.root().get("metadata")).remove(WRITTEN_BY_SERVER);
    }

    static ObjectNode document(AkriKind kind, ObjectNode metadata, ObjectNode spec) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("apiVersion", kind.apiVersion())
                .put("kind", kind.kind())
                .set("metadata", metadata)
                .set("spec", spec);
    }

    /** Copies a field under its name in the other form, if it is written. */
    static void copy(Node field, String name, ObjectNode into) {
        if (field.exists()) {
            into.set(name, KubernetesYaml.toJson(field));
        }
    }

    /** The generation is the one thing that the server writes and that shows in what Akri creates. */
    static void loseGeneration(BrokerWorkload workload) {
        Node generation = workload.subject().root().at("metadata", ObjectMetaFields.GENERATION);
        if (workload.job().hasValue() && KubernetesYaml.integer(generation).orElse(1) != 1) {
            lose(
                    workload.subject(),
                    generation,
                    "the result is a new object",
                    "its Jobs will run again, under names with generation 1");
        }
    }

    static void lose(Subject subject, Node field, String why, String hint) {
        if (field.hasValue()) {
            subject.findings()
                    .warning(
                            FormatConverter.DROPPED,
                            field.key(),
                            Words.quote(field.name()) + " is lost, since " + why,
                            hint);
        }
    }

    static void refuse(Subject subject, Node at, String message, String hint) {
        subject.findings().error(FormatConverter.REFUSED, at, message, hint);
    }
}
