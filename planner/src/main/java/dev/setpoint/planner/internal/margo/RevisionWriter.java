package dev.setpoint.planner.internal.margo;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** How each revision writes what all of them can hold. */
public final class RevisionWriter {
    static final String DEPLOYMENT_API = "application.margo.org/v1alpha1";
    static final String DESCRIPTION_API = "margo.org/v1-alpha1";
    static final String RC3_DESCRIPTION_API = "v1";

    /** The keys under which a scalar means its text, so that {@code 007} is not {@code 7}. */
    private static final Set<String> READ_AS_TEXT = Set.of("value", "options");

    private RevisionWriter() {}

    /** Starts a deployment with all that comes before its profile. A device id is left out in pr1. */
    public static ObjectNode deployment(Revision revision, Identity identity) {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        if (revision != Revision.RC3) {
            root.put("apiVersion", DEPLOYMENT_API).put("kind", "ApplicationDeployment");
        }
        if (revision == Revision.PR1) {
            root.putObject("metadata")
                    .putObject("annotations")
                    .put("applicationId", identity.applicationId)
                    .put("id", identity.id);
            root.putObject("spec");
        } else {
            root.put("id", identity.id).putObject("metadata");
            root.putObject("spec").put("applicationId", identity.applicationId);
        }
        ObjectNode metadata =
                root.withObjectProperty("metadata").put("name", identity.name).put("namespace", identity.namespace);
        if (revision != Revision.PR1) {
            metadata.put("deviceId", identity.deviceId);
        }
        return root;
    }

    /** What tells one deployment from another. */
    public record Identity(String id, String applicationId, String name, String namespace, String deviceId) {}

    /** Copies a part of a document. A parameter's value keeps its digits and its letter case, in quotes if need be. */
    public static JsonNode copy(Node node) {
        return Trees.toJson(node, RevisionWriter::wouldChange);
    }

    /** Sets {@code wait} as a document of this kind has it: before rc3, a deployment's properties are all strings. */
    public static void respellWait(ObjectNode properties, Revision revision, boolean inDeployment) {
        if (properties.hasNonNull("wait")) {
            boolean wait = Boolean.parseBoolean(properties.get("wait").asString());
            if (inDeployment && revision != Revision.RC3) {
                properties.put("wait", Boolean.toString(wait));
            } else {
                properties.put("wait", wait);
            }
        }
    }

    private static boolean wouldChange(Node scalar) {
        Node member = scalar.parent().isList() ? scalar.parent() : scalar;
        if (scalar.isString() || !scalar.isScalar() || member.pointer().contains("-extensions/")) {
            return false;
        }
        return member.name().equals("version")
                || member.name().equals("revision")
                || (READ_AS_TEXT.contains(member.name())
                        && !JsonWriter.compact(Trees.toJson(scalar)).equals(scalar.text()));
    }
}
