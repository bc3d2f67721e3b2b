package dev.setpoint.planner.margo;

import dev.setpoint.planner.internal.margo.DeploymentMaker;
import dev.setpoint.planner.internal.margo.DescribedApplication;
import dev.setpoint.planner.internal.margo.GivenValues;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.format.ArtifactPaths;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Capabilities;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Profile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Makes a deployment, in the description's revision, from a description, a device and the site's values. It is a
 * builder, and not thread-safe.
 *
 * <pre>{@code
 * Checked<Document> deployment = Instantiation.of(description, capabilities).set("line", "press-3").deployment();
 * Checked<Document> changed = Instantiation.from(installed, description).set("sampleRate", "4000").deployment();
 * }</pre>
 */
public final class Instantiation {

    private final Document description;
    private final @Nullable Document existing;
    private final List<Document> valueFiles = new ArrayList<>();
    private final Map<String, String> assignments = new LinkedHashMap<>();
    private Limits limits = Limits.DEFAULT;
    private ArtifactPaths artifacts = ArtifactPaths.NONE;
    private @Nullable Document device;
    private @Nullable String namespace;
    private @Nullable String profileId;
    private @Nullable UUID id;

    private Instantiation(Document description, @Nullable Document existing) {
        this.description = description;
        this.existing = existing;
    }

    /** Starts from an ApplicationDescription and the DeviceCapabilities of the device. */
    public static Instantiation of(Document description, Document device) {
        return new Instantiation(description, null).device(device);
    }

    /**
     * Starts from a deployment, to change its values or to upgrade it to another version of its description. The result
     * keeps its id, its values and its comments, and takes the description's components. A change to an immutable
     * parameter is an error.
     */
    public static Instantiation from(Document deployment, Document description) {
        return new Instantiation(description, deployment);
    }

    /** Sets the DeviceCapabilities that the profile must fit. An upgrade can do without them. */
    public Instantiation device(Document capabilities) {
        this.device = capabilities;
        return this;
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

    /** Sets the deployment's id, which an update must keep. Without it, a new deployment gets a random one. */
    public Instantiation id(UUID id) {
        this.id = id;
        return this;
    }

    /** Sets {@code metadata.namespace}, which is {@code default} in a new deployment otherwise. */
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
        DescribedApplication application = DescribedApplication.read(description, limits, artifacts, findings)
                .orElse(null);
        Findings ofDevice = new Findings();
        Capabilities capabilities = device == null ? null : Margo.readDevice(device, limits, ofDevice);
        findings.addAll(ofDevice.problems());
        Deployment upgraded = application == null || existing == null
                ? null
                : application.readExisting(existing, findings).orElse(null);
        if (application == null || findings.hasErrors()) {
            return Checked.failed(findings.report());
        }
        Optional<Profile> profile =
                Margo.chooseProfile(application.description(), capabilities, profileId, upgraded, findings);
        List<GivenValues> sources = GivenValues.read(application, assignments, valueFiles, findings);
        Node deviceId = capabilities != null
                ? capabilities.id()
                : Objects.requireNonNull(upgraded).deviceId();
        if (upgraded != null) {
            DescribedApplication.isFor(upgraded.deviceId(), "device", deviceId.text(), findings);
        }
        String identity = id != null
                ? id.toString()
                : upgraded != null ? upgraded.id().text() : UUID.randomUUID().toString();
        Optional<Document> made = profile.flatMap(
                chosen -> new DeploymentMaker(application, chosen, deviceId, namespace, upgraded, findings)
                        .make(identity, sources, existing));
        return findings.checked(1, made::orElseThrow);
    }
}
