package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.validator.internal.margo.revision.RevisionMatch;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks the documents of a whole repository against each other. */
public final class Fleet {

    private final Map<DocumentKind, List<FleetDocument>> byKind;
    private final OptionDocuments references;
    private final @Nullable Revision asked;
    private final Unparsed unparsed;

    public Fleet(List<FleetDocument> members, Unparsed unparsed, OptionDocuments references, @Nullable Revision asked) {
        this.unparsed = unparsed;
        this.byKind = members.stream().collect(Collectors.groupingBy(FleetDocument::kind));
        this.references = references;
        this.asked = asked;
    }

    /** Documents that are not wanted count for the others, but may miss findings of their own. */
    public void check(Predicate<FleetDocument> wanted) {
        List<FleetDocument> deployments = all(DocumentKind.DEPLOYMENT);
        // A device's load is known only once each deployment has met its description and its device.
        boolean needsLoads = all(DocumentKind.CAPABILITIES).stream().anyMatch(wanted)
                || (references.capabilities().isPresent()
                        && !deployments.isEmpty()
                        && wanted.test(deployments.get(deployments.size() - 1)));
        Set<Path> sites = FolderIndex.aboveAny(
                deployments.stream().map(FleetDocument::root).toList());

        List<Application> described = new ArrayList<>(references.applications().all());
        all(DocumentKind.DESCRIPTION).forEach(member -> described.add(Application.of(member)));
        Applications applications = new Applications(described, sites, unparsed);
        // A device that is given as an option is meant for every deployment.
        Devices devices = new Devices(
                references.options().device() == null ? all(DocumentKind.CAPABILITIES) : List.of(), sites, unparsed);
        Deployments byId = new Deployments(unparsed);

        DeviceLoad onGivenDevice = new DeviceLoad();
        for (FleetDocument member : deployments) {
            byId.add(member);
            if (!needsLoads && !wanted.test(member)) {
                continue;
            }
            Deployment deployment = new Deployment(member.root());
            Revision revision =
                    RevisionMatch.of(member.kind(), member.root(), asked).revision();
            DeploymentCheck check = new DeploymentCheck(deployment, revision, references, member.findings());
            onGivenDevice.add(check);
            check.run(applications, () -> devices.deploy(deployment, check, member.findings()));
        }
        devices.checkLoads();
        references
                .capabilities()
                .filter(device -> !deployments.isEmpty())
                .ifPresent(device ->
                        // The option's own findings are shared by every run, so this goes with the deployment that came
                        // last.
                        onGivenDevice.check(
                                device, deployments.get(deployments.size() - 1).findings()));

        if (!deployments.isEmpty()) {
            ManifestMatch manifests = new ManifestMatch(all(DocumentKind.MANIFEST), byId);
            manifests.check(deployments);
            all(DocumentKind.STATUS)
                    .forEach(status -> new StatusMatch(status.root(), status.findings()).check(byId, manifests));
        }
    }

    private List<FleetDocument> all(DocumentKind kind) {
        return byKind.getOrDefault(kind, List.of());
    }
}
