package dev.setpoint.planner.internal.margo;

import static dev.setpoint.validator.spi.names.margo.ComposePropertiesFields.PACKAGE_LOCATION;
import static dev.setpoint.validator.spi.names.margo.RequiredResourcesFields.CPU;
import static dev.setpoint.validator.spi.names.margo.rc2.ApplicationProfileFields.REQUIRED_RESOURCES;
import static dev.setpoint.validator.spi.names.margo.rc2.DesiredStateFields.API_VERSION;
import static dev.setpoint.validator.spi.names.margo.rc2.DesiredStateFields.KIND;
import static dev.setpoint.validator.spi.names.margo.rc3.ApplicationDescriptionFields.DEPLOYMENT_PROFILES;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentFields.PROPERTIES;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentMetadataFields.NAMESPACE;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields.APPLICATION_ID;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields.DEPLOYMENT_PROFILE;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.ID;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.METADATA;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.SPEC;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.names.margo.rc2.ApplicationDescriptionFields;
import dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentMetadataFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentProfileFields;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Rewrites one deployment or description. It goes by what is written, so a draft or mixed document needs no more. */
final class Conversion {
    private static final Set<String> KNOWN_APIS =
            Set.of(RevisionWriter.DEPLOYMENT_API, RevisionWriter.DESCRIPTION_API, RevisionWriter.RC3_DESCRIPTION_API);

    private final Revision target;
    private final Losses losses;

    Conversion(Losses losses) {
        this.target = losses.target();
        this.losses = losses;
    }

    JsonNode deployment(Deployment deployment, @Nullable String givenDeviceId) {
        Node root = deployment.root();
        nameUnusualApiVersion(root);
        ObjectNode converted = RevisionWriter.deployment(
                target,
                new RevisionWriter.Identity(
                        deployment.id().text(),
                        deployment.applicationId().text(),
                        deployment.name().text(),
                        root.at(METADATA, NAMESPACE).text(),
                        deviceId(deployment.deviceId(), givenDeviceId)));
        if (root.at(METADATA, DeploymentMetadataFields.LABELS).hasValue()) {
            converted
                    .withObjectProperty(METADATA)
                    .set(
                            DeploymentMetadataFields.LABELS,
                            RevisionWriter.copy(root.at(METADATA, DeploymentMetadataFields.LABELS)));
        }
        ObjectNode spec = converted.withObjectProperty(SPEC);
        spec.set(DEPLOYMENT_PROFILE, profile(deployment.profile(), true));
        copyOthers(root.get(SPEC), spec, Set.of(APPLICATION_ID, DEPLOYMENT_PROFILE));
        return converted;
    }

    JsonNode description(Description description) {
        Node root = description.root();
        nameUnusualApiVersion(root);
        ObjectNode converted = JsonNodeFactory.instance.objectNode();
        if (target == Revision.RC3) {
            converted.put(API_VERSION, RevisionWriter.RC3_DESCRIPTION_API);
        } else {
            converted
                    .put(API_VERSION, RevisionWriter.DESCRIPTION_API)
                    .put(KIND, ApplicationDescriptionFields.KIND_VALUE);
        }
        (target == Revision.PR1 ? converted.putObject(METADATA) : converted)
                .put(ID, description.id().text());
        copyOthers(root.get(METADATA), converted.withObjectProperty(METADATA), Set.of(ID));
        ArrayNode profiles = converted.putArray(DEPLOYMENT_PROFILES);
        for (Profile profile : description.profiles()) {
            if (!profile.id().hasValue()) {
                losses.lacking(profile.node(), "an `id` for each profile", "add one to this profile first");
            }
            profiles.add(profile(profile, false));
        }
        copyOthers(root, converted, Set.of(API_VERSION, KIND, ID, METADATA, DEPLOYMENT_PROFILES));
        return converted;
    }

    private JsonNode profile(Profile profile, boolean inDeployment) {
        Provider provider = profile.provider().orElseThrow();
        if (provider == Provider.CUSTOM && target != Revision.RC3) {
            losses.lacking(profile.type(), "a Helm or a Compose profile, and has no `custom` type", "stay with rc3");
        }
        ObjectNode converted = (ObjectNode) RevisionWriter.copy(profile.node());
        converted.put(DeploymentProfileFields.TYPE, provider.typeIn(target));
        ArrayNode components = converted.putArray(DeploymentProfileFields.COMPONENTS);
        profile.components().forEach(component -> components.add(component(component, provider)));
        translateNeeds(profile, converted, inDeployment);
        return converted;
    }

    private JsonNode component(Component component, Provider provider) {
        ObjectNode converted = (ObjectNode) RevisionWriter.copy(component.node());
        ObjectNode properties = converted.withObjectProperty(PROPERTIES);
        RevisionWriter.unquoteWait(properties);
        if (provider == Provider.HELM && properties.has(ComponentPropertiesFields.REVISION)) {
            properties.put(
                    ComponentPropertiesFields.REVISION,
                    target == Revision.RC3 ? ChartVersions.asTag(component) : ChartVersions.asVersion(component));
        } else if (provider == Provider.COMPOSE) {
            requireLocation(component);
        }
        return converted;
    }

    /** A package on a web server and one in a registry are different artifacts, so neither address gives the other. */
    private void requireLocation(Component component) {
        String name = Words.quote(component.name().text());
        Node location = component.properties().get(PACKAGE_LOCATION);
        Node repository = component.properties().get(ComponentPropertiesFields.REPOSITORY);
        if (target == Revision.RC3 && location.hasValue()) {
            losses.lacking(
                    location.key(),
                    "an OCI `repository` and a `revision` for " + name + ", and cannot hold its `packageLocation`",
                    "push the package to a registry, and write that address into an rc3 document");
        } else if (target != Revision.RC3 && repository.hasValue() && !staysInRc2(component)) {
            losses.lacking(
                    repository.key(),
                    "a `packageLocation` for " + name + ", and cannot hold its `repository` and `revision`",
                    "put the package on a web server, and write that address into a " + target + " document");
        }
    }

    /** The OpenAPI file of rc2 allows what its prose does not, so such a package is kept there but never brought there. */
    private boolean staysInRc2(Component component) {
        Node root = component.node().root();
        return target == Revision.RC2 && Margo.revisionOf(Margo.kindOf(root).orElseThrow(), root) == Revision.RC2;
    }

    private void translateNeeds(Profile profile, ObjectNode converted, boolean inDeployment) {
        String own = target == Revision.RC3 ? DeploymentProfileFields.DEVICE_CONSTRAINTS : REQUIRED_RESOURCES;
        Node foreign = profile.node()
                .get(target == Revision.RC3 ? REQUIRED_RESOURCES : DeploymentProfileFields.DEVICE_CONSTRAINTS);
        Requirements requirements = new Requirements(losses);
        converted.remove(foreign.name());
        Node cpu = profile.node().at(REQUIRED_RESOURCES, CPU);
        if (target == Revision.RC2 && cpu.hasValue()) {
            converted.withObjectProperty(own).set(CPU, requirements.cpu(cpu));
        }
        if (inDeployment || converted.hasNonNull(own)) {
            losses.dropped(foreign);
        } else if (foreign.hasValue()) {
            converted.set(
                    own,
                    target == Revision.RC3 ? requirements.asConstraints(foreign) : requirements.asResources(foreign));
        }
    }

    private String deviceId(Node written, @Nullable String given) {
        if (target == Revision.PR1) {
            losses.dropped(written);
        } else if (!written.hasValue() && given == null) {
            losses.lacking(written, "a `deviceId`, and this deployment names no device", "give one with --device-id");
        }
        return (written.hasValue() || given == null) ? written.text() : given;
    }

    private void nameUnusualApiVersion(Node root) {
        Node apiVersion = root.get(API_VERSION);
        if (apiVersion.hasValue() && !KNOWN_APIS.contains(apiVersion.text())) {
            losses.dropped(apiVersion, "the `apiVersion` " + Words.quote(apiVersion.text()));
        }
    }

    private static void copyOthers(Node from, ObjectNode to, Set<String> done) {
        for (Node member : from.members()) {
            if (!done.contains(member.name())) {
                to.set(member.name(), RevisionWriter.copy(member));
            }
        }
    }
}
