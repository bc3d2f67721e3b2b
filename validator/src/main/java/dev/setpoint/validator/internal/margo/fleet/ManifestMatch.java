package dev.setpoint.validator.internal.margo.fleet;

import static dev.setpoint.validator.spi.names.margo.rc3.StateManifestFields.DEPLOYMENTS;
import static dev.setpoint.validator.spi.names.margo.rc3.StateManifestFields.MANIFEST_VERSION;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Manifest;
import dev.setpoint.validator.spi.names.margo.DeploymentEntryFields;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A state manifest lists exactly the deployments in and below its folder, each with the digest of its bytes. */
final class ManifestMatch {
    private static final RuleId UNKNOWN = RuleId.of("manifest.unknown-deployment");
    private static final RuleId UNLISTED = RuleId.of("manifest.unlisted-deployment");

    private final List<FleetDocument> manifests;
    private final Deployments byId;
    private final Map<String, List<Node>> listings = new HashMap<>();
    /** In these manifests, an entry may be meant for a deployment that seems unlisted. */
    private final Set<Node> withFaultyIds = new HashSet<>();

    ManifestMatch(List<FleetDocument> manifests, Deployments byId) {
        this.manifests = manifests;
        this.byId = byId;
    }

    void check(List<FleetDocument> deployments) {
        Map<Path, FleetDocument> byFolder = new HashMap<>();
        for (FleetDocument manifest : manifests) {
            byFolder.putIfAbsent(FolderIndex.fileOf(manifest.root()).getParent(), manifest);
            manifest.root().get(DEPLOYMENTS).items().forEach(entry -> checkEntry(entry, manifest.findings()));
        }
        for (FleetDocument member : manifests.isEmpty() ? List.<FleetDocument>of() : deployments) {
            Deployment deployment = new Deployment(member.root());
            if (Soundness.isSoundText(deployment.id(), member.findings())
                    && !listings.containsKey(deployment.identity())) {
                FolderIndex.above(member.root()).stream()
                        .filter(byFolder::containsKey)
                        .findFirst()
                        .map(byFolder::get)
                        .ifPresent(manifest -> reportUnlisted(deployment, manifest));
            }
        }
    }

    /** Returns the version of the manifest that lists a deployment, if just one does. */
    Optional<Node> versionListing(String identity) {
        List<Node> found = listings.getOrDefault(identity, List.of());
        return found.size() == 1 ? Optional.of(found.get(0).get(MANIFEST_VERSION)) : Optional.empty();
    }

    private void checkEntry(Node entry, Findings findings) {
        Node id = entry.get(DeploymentEntryFields.DEPLOYMENT_ID);
        Node digest = entry.get(DeploymentEntryFields.DIGEST);
        if (!Soundness.isSoundText(id, findings)) {
            withFaultyIds.add(entry.root());
            return;
        }
        listings.computeIfAbsent(Deployment.identityOf(id), key -> new ArrayList<>(1))
                .add(entry.root());
        List<FleetDocument> files = byId.withId(id);
        if (byId.lack(id)) {
            findings.error(
                    UNKNOWN,
                    id,
                    "no deployment has the id " + findings.quote(id),
                    "add the deployment, or remove this entry");
        } else if (!files.isEmpty()
                && Soundness.isSoundText(digest, findings)
                && files.stream().noneMatch(file -> digestOf(file).equals(digest.text()))) {
            findings.error(
                    Manifest.DIGEST,
                    digest,
                    findings.quote(digest) + " is not the digest of "
                            + files.get(0).document().name(),
                    "its bytes give `" + digestOf(files.get(0)) + "`; publish the change under a higher version");
        }
    }

    private void reportUnlisted(Deployment deployment, FleetDocument manifest) {
        Node list = manifest.root().get(DEPLOYMENTS);
        Findings findings = manifest.findings();
        if (list.isList() && !withFaultyIds.contains(manifest.root())) {
            findings.error(
                    UNLISTED,
                    list,
                    "the deployment " + findings.quote(deployment.id()) + " at " + NodeValues.where(deployment.id())
                            + " is not listed",
                    "list it, or move the file away; a device removes what is not listed");
        }
    }

    private static String digestOf(FleetDocument deployment) {
        return Digests.of(deployment.document().bytes());
    }
}
