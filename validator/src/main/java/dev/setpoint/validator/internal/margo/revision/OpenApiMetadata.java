package dev.setpoint.validator.internal.margo.revision;

import static dev.setpoint.validator.spi.names.margo.pr1.DeploymentAnnotationsFields.APPLICATION_ID;
import static dev.setpoint.validator.spi.names.margo.pr1.DeploymentMetadataFields.ANNOTATIONS;
import static dev.setpoint.validator.spi.names.margo.pr1.DeploymentMetadataFields.ID;
import static dev.setpoint.validator.spi.names.margo.pr1.DeploymentMetadataFields.NAMESPACE;
import static dev.setpoint.validator.spi.names.margo.pr1.DesiredStateFields.METADATA;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.util.ArrayList;
import java.util.List;

/**
 * The OpenAPI file of pr1 has a deployment's id at {@code metadata.id}, and requires nothing beside it but the name. A
 * deployment in that form gets a warning for each thing that the specification's page has otherwise.
 */
public final class OpenApiMetadata {
    private static final RuleId OPENAPI = RuleId.of("shape.openapi");

    private OpenApiMetadata() {}

    public static void check(RevisionMatch match, TreeEdit edit, Findings findings) {
        if (!isUsedBy(match)) {
            return;
        }
        Node metadata = match.root().get(METADATA);
        Node id = metadata.get(ID);
        Node annotated = metadata.at(ANNOTATIONS, ID);
        if (!annotated.text().equalsIgnoreCase(id.text())) {
            findings.warning(
                    OPENAPI,
                    id.key(),
                    annotated.hasValue()
                            ? "`id` differs from the one in `annotations`, which is the one that counts"
                            : "only the OpenAPI file of pr1 has the `id` here",
                    "give the id as `metadata.annotations.id`");
        }
        edit.add(metadata, List.of(ANNOTATIONS, ID), id);
        for (List<String> path : lacking(match)) {
            edit.addStandIn(metadata, path);
            findings.warning(
                    OPENAPI,
                    metadata,
                    Words.quote(String.join(".", path)) + " is missing, which only the OpenAPI file of pr1 allows",
                    "add it, for a reader of the specification's page");
        }
    }

    /** Adds what the classes of pr1 require: the id in their place for it, and empty text for what is missing. */
    static void complete(RevisionMatch match, TreeEdit edit) {
        if (isUsedBy(match)) {
            Node metadata = match.root().get(METADATA);
            edit.add(metadata, List.of(ANNOTATIONS, ID), metadata.get(ID));
            lacking(match).forEach(path -> edit.add(metadata, path, Derive.text("", metadata)));
        }
    }

    private static boolean isUsedBy(RevisionMatch match) {
        return match.kind() == DocumentKind.DEPLOYMENT
                && match.revision() == Revision.PR1
                && match.root().at(METADATA, ID).hasValue();
    }

    private static List<List<String>> lacking(RevisionMatch match) {
        List<List<String>> lacking = new ArrayList<>();
        if (!new Deployment(match.root()).applicationId().exists()) {
            lacking.add(List.of(ANNOTATIONS, APPLICATION_ID));
        }
        if (!match.root().at(METADATA, NAMESPACE).exists()) {
            lacking.add(List.of(NAMESPACE));
        }
        return lacking;
    }
}
