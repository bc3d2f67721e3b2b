package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.validator.internal.margo.view.Deployment;
import dev.setpoint.validator.internal.margo.view.Nodes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A state manifest lists exactly the deployments in and below its folder, each with the digest of its bytes. */
public final class ManifestMatch {
    private static final RuleId UNKNOWN = RuleId.of("manifest.unknown-deployment");
    private static final RuleId UNLISTED = RuleId.of("manifest.unlisted-deployment");
    private static final RuleId DIGEST = RuleId.of("manifest.digest");
    private static final RuleId VERSION = RuleId.of("manifest.version");

    private final List<Member> manifests;
    private final Deployments byId;
    private final Map<String, List<Node>> listings = new HashMap<>();
    /** In these manifests, an entry may be meant for a deployment that seems unlisted. */
    private final Set<Node> withFaultyIds = new HashSet<>();

    ManifestMatch(List<Member> manifests, Deployments byId) {
        this.manifests = manifests;
        this.byId = byId;
    }

    /** A manifest that has changed has a greater version than the one before it. */
    public static void checkVersion(Node manifest, Node earlier, Findings findings) {
        Node version = manifest.get("manifestVersion");
        Node before = earlier.get("manifestVersion");
        if (!findings.hasErrorAt(version) && isAtMost(version, before) && !Nodes.sameData(manifest, earlier)) {
            findings.error(
                    VERSION,
                    version,
                    "the manifest has changed, but version " + findings.quote(version) + " is not above "
                            + findings.quote(before),
                    "raise the version, also to roll back; a device refuses any other");
        }
    }

    void check(List<Member> deployments) {
        Map<Path, Member> byFolder = new HashMap<>();
        for (Member manifest : manifests) {
            byFolder.putIfAbsent(Folders.fileOf(manifest.root()).getParent(), manifest);
            manifest.root().get("deployments").items().forEach(entry -> checkEntry(entry, manifest.findings()));
        }
        for (Member member : manifests.isEmpty() ? List.<Member>of() : deployments) {
            Deployment deployment = new Deployment(member.root());
            if (Nodes.isSoundText(deployment.id(), member.findings()) && !listings.containsKey(deployment.identity())) {
                Folders.above(member.root()).stream()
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
        return found.size() == 1 ? Optional.of(found.get(0).get("manifestVersion")) : Optional.empty();
    }

    /** False unless both are numbers. */
    static boolean isAtMost(Node a, Node b) {
        return Nodes.number(a)
                .flatMap(left -> Nodes.number(b).map(left::compareTo))
                .filter(order -> order <= 0)
                .isPresent();
    }

    private void checkEntry(Node entry, Findings findings) {
        Node id = entry.get("deploymentId");
        Node digest = entry.get("digest");
        if (!Nodes.isSoundText(id, findings)) {
            withFaultyIds.add(entry.root());
            return;
        }
        listings.computeIfAbsent(Deployment.identityOf(id), key -> new ArrayList<>(1))
                .add(entry.root());
        List<Member> files = byId.withId(id);
        if (byId.lack(id)) {
            findings.error(
                    UNKNOWN,
                    id,
                    "no deployment has the id " + findings.quote(id),
                    "add the deployment, or remove this entry");
        } else if (!files.isEmpty()
                && Nodes.isSoundText(digest, findings)
                && files.stream().noneMatch(file -> digestOf(file).equals(digest.text()))) {
            findings.error(
                    DIGEST,
                    digest,
                    findings.quote(digest) + " is not the digest of "
                            + files.get(0).document().name(),
                    "its bytes give `" + digestOf(files.get(0)) + "`; publish the change under a higher version");
        }
    }

    private void reportUnlisted(Deployment deployment, Member manifest) {
        Node list = manifest.root().get("deployments");
        Findings findings = manifest.findings();
        if (list.isList() && !withFaultyIds.contains(manifest.root())) {
            findings.error(
                    UNLISTED,
                    list,
                    "the deployment " + findings.quote(deployment.id()) + " at " + Nodes.where(deployment.id())
                            + " is not listed",
                    "list it, or move the file away; a device removes what is not listed");
        }
    }

    private static String digestOf(Member deployment) {
        return Digests.of(deployment.document().bytes());
    }
}
