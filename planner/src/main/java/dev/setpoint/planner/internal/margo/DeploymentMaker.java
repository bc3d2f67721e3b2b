package dev.setpoint.planner.internal.margo;

import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.METADATA;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.SPEC;

import dev.setpoint.planner.internal.convert.InPlace;
import dev.setpoint.planner.internal.convert.OwnOutput;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.names.margo.TargetFields;
import dev.setpoint.validator.spi.names.margo.rc3.ComponentFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentMetadataFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentProfileFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Makes one deployment of a profile, in the description's revision.
 *
 * @param deviceId where the device's id is written; absent if the deployment is to name none
 * @param namespace null for the existing deployment's, or else {@code default}
 * @param existing the deployment to upgrade, whose id, names, extensions and layout stay
 */
public record DeploymentMaker(
        DescribedApplication application,
        Profile profile,
        Node deviceId,
        @Nullable String namespace,
        @Nullable Deployment existing,
        Findings findings) {
    private static final RuleId REFUSED = RuleId.of("instantiate.refused");

    /**
     * Returns the deployment, unless there are errors.
     *
     * @param sources checked values, of which an earlier source wins
     * @param file the one that the existing deployment is read from, whose name and encoding stay
     */
    public Optional<Document> make(String id, List<GivenValues> sources, @Nullable Document file) {
        JsonNode tree = tree(id, new ParameterValues(application, profile, sources, existing, findings).write());
        if (findings.hasErrors()) {
            return Optional.empty();
        }
        Document fresh = OwnOutput.asYaml(tree, "deployment");
        MargoDocuments.errorsOf(fresh, DocumentKind.DEPLOYMENT, application.limits())
                .forEach(this::refuse);
        if (!findings.hasErrors()) {
            application
                    .artifactCheck()
                    .ifPresent(check ->
                            new ArtifactFindings(application.description(), check).report(fresh, profile, findings));
        }
        if (findings.hasErrors() || existing == null || file == null) {
            return Optional.of(fresh).filter(made -> !findings.hasErrors());
        }
        Optional<Document> edited = InPlace.holding(file, tree, List.of(ComponentFields.NAME, TargetFields.POINTER));
        if (edited.isEmpty()) {
            findings.error(
                    REFUSED,
                    existing.root(),
                    "this file cannot be upgraded without losing its layout",
                    "write out its aliases and merge keys, and try again");
        }
        return edited;
    }

    private JsonNode tree(String id, JsonNode parameters) {
        Node old = existing == null ? Node.absent(deviceId.source()) : existing.root();
        Node metadata = old.get(METADATA);
        ObjectNode root = RevisionWriter.deployment(
                application.revision(),
                new RevisionWriter.Identity(
                        id,
                        application.id(),
                        metadata.get(DeploymentMetadataFields.NAME)
                                .scalarText()
                                .orElse(application.id() + "-deployment"),
                        namespace != null
                                ? namespace
                                : metadata.get(DeploymentMetadataFields.NAMESPACE)
                                        .scalarText()
                                        .orElse("default"),
                        deviceId.text()));
        copy(metadata.get(DeploymentMetadataFields.LABELS), root.withObjectProperty(METADATA));
        ObjectNode spec = root.withObjectProperty(SPEC);
        spec.set(DeploymentSpecFields.DEPLOYMENT_PROFILE, profileOver(new Deployment(old).profile()));
        spec.set(DeploymentSpecFields.PARAMETERS, parameters);
        Profile.extensionsOf(old.get(SPEC)).forEach(extension -> copy(extension, spec));
        return root;
    }

    private JsonNode profileOver(Profile old) {
        ObjectNode copy = JsonNodeFactory.instance.objectNode();
        copy.put(DeploymentProfileFields.TYPE, profile.provider().orElseThrow().typeIn(application.revision()));
        ArrayNode components = copy.putArray(DeploymentProfileFields.COMPONENTS);
        for (Component component : profile.components()) {
            ObjectNode written = (ObjectNode) RevisionWriter.copy(component.node());
            RevisionWriter.unquoteWait(written.withObjectProperty(ComponentFields.PROPERTIES));
            old.components().stream()
                    .filter(earlier ->
                            earlier.name().text().equals(component.name().text()))
                    .flatMap(earlier -> Profile.extensionsOf(earlier.node()).stream())
                    .forEach(extension -> copy(extension, written));
            components.add(written);
        }
        copy(profile.constraints(), copy);
        // A fleet manager may have added extensions of its own.
        Stream.of(profile, old)
                .flatMap(each -> Profile.extensionsOf(each.node()).stream())
                .forEach(extension -> copy(extension, copy));
        return copy;
    }

    /** Copies a member, if it is written and the object has none of its name. */
    private static void copy(Node member, ObjectNode to) {
        if (member.hasValue()) {
            to.putIfAbsent(member.name(), RevisionWriter.copy(member));
        }
    }

    private void refuse(Finding error) {
        Node cause = error.pointer().endsWith("/" + DeploymentMetadataFields.DEVICE_ID)
                ? deviceId
                : NodeValues.nearest(
                        profile.node(),
                        error.pointer().replaceFirst("^/" + SPEC + "/" + DeploymentSpecFields.DEPLOYMENT_PROFILE, ""));
        findings.dismissWarnings(cause);
        findings.error(REFUSED, cause, "in the deployment, " + error.message(), error.hint());
    }
}
