package dev.setpoint.planner.margo;

import static dev.setpoint.validator.spi.names.margo.TargetFields.POINTER;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentFields.PROPERTIES;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields.DEPLOYMENT_PROFILE;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields.PARAMETERS;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.SPEC;

import dev.setpoint.planner.internal.convert.OwnOutput;
import dev.setpoint.planner.internal.margo.MargoDocuments;
import dev.setpoint.planner.internal.margo.RevisionWriter;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.format.ArtifactPaths;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Capabilities;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.margo.view.Target;
import dev.setpoint.validator.spi.names.margo.ParameterFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentMetadataFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentProfileFields;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Makes a deployment, in the description's revision, from a description, a device and the site's values. It is a
 * builder, and not thread-safe.
 *
 * <pre>{@code
 * Checked<Document> deployment = Instantiation.of(description, capabilities).set("line", "press-3").deployment();
 * }</pre>
 */
public final class Instantiation {
    private static final RuleId REFUSED = RuleId.of("instantiate.refused");
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private final Document description;
    private final Document device;
    private final List<Document> valueFiles = new ArrayList<>();
    private final Map<String, String> assignments = new LinkedHashMap<>();
    private Limits limits = Limits.DEFAULT;
    private ArtifactPaths artifacts = ArtifactPaths.NONE;
    private String namespace = "default";
    private @Nullable String profileId;
    private @Nullable UUID id;

    private Instantiation(Document description, Document device) {
        this.description = description;
        this.device = device;
    }

    /** Starts from an ApplicationDescription and the DeviceCapabilities of the device. */
    public static Instantiation of(Document description, Document device) {
        return new Instantiation(description, device);
    }

    /** Adds a mapping of parameter names to values. A later one wins over an earlier one. */
    public Instantiation values(Document values) {
        valueFiles.add(values);
        return this;
    }

    /** Gives one parameter a value, which wins over {@link #values}. For a list, write {@code [a, b]}. */
    public Instantiation set(String parameter, String value) {
        assignments.put(parameter, value);
        return this;
    }

    /** Takes the profile of this id, rather than the first that fits the device. It must still fit. */
    public Instantiation profile(String profileId) {
        this.profileId = profileId;
        return this;
    }

    /** Sets the deployment's id, which an update must keep. Without it, each deployment gets a random one. */
    public Instantiation id(UUID id) {
        this.id = id;
        return this;
    }

    /** Sets {@code metadata.namespace}, which is {@code default} otherwise. */
    public Instantiation namespace(String namespace) {
        this.namespace = namespace;
        return this;
    }

    /**
     * The parameters of Margo components of this name must suit this artifact: a chart's folder or archive, or a
     * Compose file, folder or archive. It is read once, when it is first needed.
     */
    public Instantiation artifact(String component, Path path) {
        artifacts = artifacts.with(component, path);
        return this;
    }

    /** Like {@link #artifact} for all other components, with the folder that {@code setpoint pull} wrote. */
    public Instantiation artifacts(Path folder) {
        artifacts = artifacts.withFolder(folder);
        return this;
    }

    /** Sets the limits for patterns. */
    public Instantiation limits(Limits limits) {
        this.limits = limits;
        return this;
    }

    /** Makes the deployment as YAML, or reports every missing and bad value. With an id, equal input gives equal bytes. */
    public Checked<Document> deployment() {
        Findings findings = new Findings();
        Node root = Margo.read(description, DocumentKind.DESCRIPTION, limits, findings);
        Findings ofDevice = new Findings();
        Capabilities capabilities = Margo.readDevice(device, limits, ofDevice);
        findings.addAll(ofDevice.problems());
        if (root == null || capabilities == null) {
            return Checked.failed(findings.report());
        }
        Description application = new Description(root);
        Optional<Profile> profile = Margo.chooseProfile(application, capabilities, profileId, findings);

        SiteValues values = new SiteValues(application, limits, findings);
        valueFiles.forEach(values::addAll);
        assignments.forEach(values::add);
        values.check();
        Optional<JsonNode> tree = profile.map(chosen -> tree(application, chosen, capabilities, values));
        return findings.checked(1, () -> {
            Document made = OwnOutput.asYaml(tree.orElseThrow(), "deployment");
            for (Finding error : MargoDocuments.errorsOf(made, DocumentKind.DEPLOYMENT, limits)) {
                Node cause = error.pointer().endsWith("/" + DeploymentMetadataFields.DEVICE_ID)
                        ? capabilities.id()
                        : NodeValues.nearest(
                                profile.orElseThrow().node(),
                                error.pointer().replaceFirst("^/" + SPEC + "/" + DEPLOYMENT_PROFILE, ""));
                findings.dismissWarnings(cause);
                findings.error(REFUSED, cause, "in the deployment, " + error.message(), error.hint());
            }
            if (!artifacts.isEmpty() && !findings.hasErrors()) {
                ArtifactFindings.report(made, application, profile.orElseThrow(), artifacts, findings);
            }
            return made;
        });
    }

    private JsonNode tree(Description application, Profile profile, Capabilities capabilities, SiteValues values) {
        Revision revision = Margo.revisionOf(DocumentKind.DESCRIPTION, application.root());
        String applicationId = application.id().text();
        ObjectNode root = RevisionWriter.deployment(
                revision,
                new RevisionWriter.Identity(
                        (id == null ? UUID.randomUUID() : id).toString(),
                        applicationId,
                        applicationId + "-deployment",
                        namespace,
                        capabilities.id().text()));
        ObjectNode spec = root.withObjectProperty(SPEC);
        spec.set(DEPLOYMENT_PROFILE, profile(profile, revision));
        ObjectNode parameters = spec.putObject(PARAMETERS);
        Set<String> components = Set.copyOf(profile.componentNames());
        for (Parameter parameter : application.parameters()) {
            JsonNode targets = targets(parameter, components, profile.provider().orElseThrow());
            if (!targets.isEmpty()) {
                values.valueOf(parameter, profile.provider().orElseThrow())
                        .ifPresent(value -> parameters
                                .putObject(parameter.name())
                                .set(ParameterFields.VALUE, value)
                                .set(ParameterFields.TARGETS, targets));
            }
        }
        return root;
    }

    private static JsonNode profile(Profile profile, Revision revision) {
        ObjectNode copy = JSON.objectNode()
                .put(
                        DeploymentProfileFields.TYPE,
                        profile.provider().orElseThrow().typeIn(revision));
        JsonNode components = RevisionWriter.copy(profile.node().get(DeploymentProfileFields.COMPONENTS));
        components.forEach(component -> RevisionWriter.unquoteWait(component.withObjectProperty(PROPERTIES)));
        copy.set(DeploymentProfileFields.COMPONENTS, components);
        if (profile.constraints().hasValue()) {
            copy.set(profile.constraints().name(), RevisionWriter.copy(profile.constraints()));
        }
        Profile.extensionsOf(profile.node())
                .forEach(extension -> copy.set(extension.name(), RevisionWriter.copy(extension)));
        return copy;
    }

    /** Two profiles may share a component's name, so a target is a profile's only if its provider can follow it. */
    private static JsonNode targets(Parameter parameter, Set<String> components, Provider provider) {
        ArrayNode targets = JSON.arrayNode();
        for (Target target : parameter.targets()) {
            ArrayNode own = JSON.arrayNode();
            NodeValues.texts(target.components()).stream()
                    .filter(components::contains)
                    .forEach(own::add);
            if (!own.isEmpty() && target.path(provider).isPresent()) {
                targets.addObject().put(POINTER, target.pointer().text()).set(DeploymentProfileFields.COMPONENTS, own);
            }
        }
        return targets;
    }
}
