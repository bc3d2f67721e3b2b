package dev.setpoint.planner.internal.margo;

import static dev.setpoint.validator.spi.names.margo.ApplicationMetadataFields.VERSION;
import static dev.setpoint.validator.spi.names.margo.ParameterFields.VALUE;
import static dev.setpoint.validator.spi.names.margo.ValidationSchemaFields.OPTIONS;
import static dev.setpoint.validator.spi.names.margo.pr1.DeploymentMetadataFields.ANNOTATIONS;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields.APPLICATION_ID;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.ID;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.METADATA;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.SPEC;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.names.margo.rc2.DesiredStateFields;
import dev.setpoint.validator.spi.names.margo.rc3.ApplicationDescriptionFields;
import dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentMetadataFields;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** How each revision writes what all of them can hold. */
public final class RevisionWriter {
    static final String DEPLOYMENT_API = "application.margo.org/v1alpha1";
    static final String DESCRIPTION_API = "margo.org/v1-alpha1";
    static final String RC3_DESCRIPTION_API = ApplicationDescriptionFields.API_VERSION_VALUE;

    /** The keys under which a scalar means its text, so that {@code 007} is not {@code 7}. */
    private static final Set<String> READ_AS_TEXT = Set.of(VALUE, OPTIONS);

    private RevisionWriter() {}

    /** Starts a deployment with all that comes before its profile. A device id is left out in pr1. */
    public static ObjectNode deployment(Revision revision, Identity identity) {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        if (revision != Revision.RC3) {
            root.put(DesiredStateFields.API_VERSION, DEPLOYMENT_API)
                    .put(DesiredStateFields.KIND, DesiredStateFields.KIND_VALUE);
        }
        if (revision == Revision.PR1) {
            root.putObject(METADATA)
                    .putObject(ANNOTATIONS)
                    .put(APPLICATION_ID, identity.applicationId)
                    .put(ID, identity.id);
            root.putObject(SPEC);
        } else {
            root.put(ID, identity.id).putObject(METADATA);
            root.putObject(SPEC).put(APPLICATION_ID, identity.applicationId);
        }
        ObjectNode metadata = root.withObjectProperty(METADATA)
                .put(DeploymentMetadataFields.NAME, identity.name)
                .put(DeploymentMetadataFields.NAMESPACE, identity.namespace);
        if (revision != Revision.PR1) {
            metadata.put(DeploymentMetadataFields.DEVICE_ID, identity.deviceId);
        }
        return root;
    }

    /** What tells one deployment from another. */
    public record Identity(String id, String applicationId, String name, String namespace, String deviceId) {}

    /** Copies a part of a document. A parameter's value keeps its digits and its letter case, in quotes if need be. */
    public static JsonNode copy(Node node) {
        return Trees.toJson(node, RevisionWriter::wouldChange);
    }

    /** Makes {@code wait} a boolean. Some revisions let a deployment quote it, but the reference client fails on that. */
    public static void unquoteWait(ObjectNode properties) {
        if (properties.hasNonNull(ComponentPropertiesFields.WAIT)) {
            properties.put(
                    ComponentPropertiesFields.WAIT,
                    Boolean.parseBoolean(
                            properties.get(ComponentPropertiesFields.WAIT).asString()));
        }
    }

    private static boolean wouldChange(Node scalar) {
        Node member = scalar.parent().isList() ? scalar.parent() : scalar;
        if (scalar.isString() || !scalar.isScalar() || member.pointer().contains("-extensions/")) {
            return false;
        }
        return member.name().equals(VERSION)
                || member.name().equals(ComponentPropertiesFields.REVISION)
                || (READ_AS_TEXT.contains(member.name())
                        && !JsonWriter.compact(Trees.toJson(scalar)).equals(scalar.text()));
    }
}
