package dev.setpoint.planner.status;

import static dev.setpoint.validator.spi.names.margo.OverallStatusFields.ERROR;
import static dev.setpoint.validator.spi.names.margo.OverallStatusFields.STATE;

import dev.setpoint.planner.internal.margo.MargoDocuments;
import dev.setpoint.planner.internal.render.TakenName;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.names.margo.ApplicationMetadataFields;
import dev.setpoint.validator.spi.names.margo.ComponentStatusFields;
import dev.setpoint.validator.spi.names.margo.DeploymentEntryFields;
import dev.setpoint.validator.spi.names.margo.StateValues;
import dev.setpoint.validator.spi.names.margo.StatusErrorFields;
import dev.setpoint.validator.spi.names.margo.rc3.ApplicationDescriptionFields;
import dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentStatusFields;
import dev.setpoint.validator.spi.names.margo.rc3.StateManifestFields;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a status needs of Margo's documents, without the documents. Not thread-safe. */
final class MargoFacts {
    private static final Pattern DEVICE_IN_URL = Pattern.compile("/api/v1/devices/([^/]+)/");

    /**
     * One file of a deployment.
     *
     * @param artifacts the application's id and what tells one version of it from another
     */
    record Copy(
            TakenName claim,
            String id,
            String device,
            String application,
            String revisions,
            String artifacts,
            String digest) {
        /** Whether it lies where a bundle keeps it. */
        boolean isBundled() {
            return claim.isCopy();
        }
    }

    /**
     * A state manifest.
     *
     * @param device the one that its URLs name, as those of pr1 do; else empty
     * @param digests by the identity of each deployment
     */
    record Publication(String file, BigInteger version, String device, Map<String, String> digests) {}

    final List<Copy> copies = new ArrayList<>();
    final List<Publication> manifests = new ArrayList<>();
    final List<Observation> reports = new ArrayList<>();

    /** The version of each description by its artifacts; empty where two versions have the same. */
    private final Map<String, String> versions = new HashMap<>();

    void addAll(MargoFacts other) {
        copies.addAll(other.copies);
        manifests.addAll(other.manifests);
        reports.addAll(other.reports);
        other.versions.forEach(this::addVersion);
    }

    String versionOf(Copy copy) {
        String described = versions.getOrDefault(copy.artifacts, "");
        return described.isEmpty() ? copy.revisions : described;
    }

    void addDeployment(Subject subject) {
        Deployment deployment = new Deployment(subject.root());
        String revisions = deployment.profile().components().stream()
                .map(component -> component
                        .properties()
                        .get(ComponentPropertiesFields.REVISION)
                        .text())
                .filter(revision -> !revision.isEmpty())
                .distinct()
                .collect(Collectors.joining(", "));
        copies.add(new Copy(
                MargoDocuments.claimOf(deployment),
                deployment.id().text(),
                deployment.deviceId().scalarText().orElse(""),
                deployment.applicationId().text(),
                revisions,
                artifactsOf(deployment.applicationId(), deployment.profile()),
                Digests.of(subject.document().bytes())));
    }

    void addDescription(Subject subject) {
        Description description = new Description(subject.root());
        String version = subject.root()
                .at(ApplicationDescriptionFields.METADATA, ApplicationMetadataFields.VERSION)
                .text();
        description.profiles().forEach(profile -> addVersion(artifactsOf(description.id(), profile), version));
    }

    void addManifest(Node root) {
        Map<String, String> digests = new LinkedHashMap<>();
        String device = "";
        for (Node entry : root.get(StateManifestFields.DEPLOYMENTS).items()) {
            digests.put(
                    Deployment.identityOf(entry.get(DeploymentEntryFields.DEPLOYMENT_ID)),
                    entry.get(DeploymentEntryFields.DIGEST).text());
            Matcher named =
                    DEVICE_IN_URL.matcher(entry.get(DeploymentEntryFields.URL).text());
            device = named.find() ? named.group(1) : device;
        }
        BigInteger version =
                Objects.requireNonNullElse(numberIn(root.get(StateManifestFields.MANIFEST_VERSION)), BigInteger.ZERO);
        manifests.add(new Publication(root.source().name(), version, device, digests));
    }

    /** Returns false for a status too faulty to tell its deployment, its state or the manifest that was adopted. */
    boolean addStatus(Subject subject) {
        Node root = subject.root();
        Node id = root.get(DeploymentStatusFields.DEPLOYMENT_ID);
        Node overall = root.get(DeploymentStatusFields.STATUS);
        Node adopted = root.get(DeploymentStatusFields.ADOPTED_MANIFEST_VERSION);
        if (!Soundness.isSoundText(id, subject.findings())
                || !StateValues.all().contains(stateOf(overall))
                || (adopted.hasValue() && subject.findings().hasErrorAt(adopted))) {
            return false;
        }
        List<Node> components = root.get(DeploymentStatusFields.COMPONENTS).items();
        Node failed = components.stream()
                .filter(each -> stateOf(each).equals(StateValues.FAILED))
                .findFirst()
                .orElse(overall);
        Node error = textOf(failed.at(ERROR, StatusErrorFields.MESSAGE)).isEmpty() && overall.has(ERROR)
                ? overall.get(ERROR)
                : failed.get(ERROR);
        RunState progress = switch (stateOf(failed)) {
            case StateValues.FAILED -> RunState.FAILED;
            case StateValues.REMOVED -> null;
            case StateValues.INSTALLED ->
                components.stream().allMatch(each -> stateOf(each).equals(StateValues.INSTALLED))
                        ? RunState.CURRENT
                        : RunState.PROGRESSING;
            default -> RunState.PROGRESSING;
        };
        reports.add(new Observation(
                textOf(root.get(DeploymentStatusFields.DEVICE_ID)),
                id.text(),
                root.source().name(),
                overall.get(STATE).text(),
                progress,
                numberIn(adopted),
                textOf(failed.get(ComponentStatusFields.NAME)),
                textOf(error.get(StatusErrorFields.CODE)),
                textOf(error.get(StatusErrorFields.MESSAGE))));
        return true;
    }

    private void addVersion(String artifacts, String version) {
        versions.merge(artifacts, version, (first, second) -> first.equals(second) ? first : "");
    }

    private static String artifactsOf(Node application, Profile profile) {
        return application.text() + profile.artifacts(false);
    }

    /** Reads the states of pr1 as the later ones, where an update is an installation. */
    private static String stateOf(Node owner) {
        return owner.get(STATE).text().toLowerCase(Locale.ROOT).replace("updat", "install");
    }

    private static String textOf(Node node) {
        return node.scalarText().orElse("");
    }

    private static @Nullable BigInteger numberIn(Node node) {
        return NodeValues.number(node).map(BigDecimal::toBigInteger).orElse(null);
    }
}
