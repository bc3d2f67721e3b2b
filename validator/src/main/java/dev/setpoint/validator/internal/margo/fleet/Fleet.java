package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.internal.report.RuleId;
import dev.setpoint.schema.internal.tree.Node;
import dev.setpoint.validator.internal.margo.shape.Shape;
import dev.setpoint.validator.internal.margo.view.Deployment;
import dev.setpoint.validator.internal.margo.view.DocumentKind;
import dev.setpoint.validator.internal.margo.view.Nodes;
import dev.setpoint.validator.internal.margo.view.Revision;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks the documents of a whole repository against each other. */
public final class Fleet {
    public static final RuleId DUPLICATE_ID = RuleId.of("deployment.duplicate-id");

    private final Map<DocumentKind, List<Member>> byKind;
    private final References references;
    private final @Nullable Revision asked;
    private final Map<String, List<Member>> deploymentsById = new HashMap<>();

    public Fleet(List<Member> members, References references, @Nullable Revision asked) {
        this.byKind = members.stream().collect(Collectors.groupingBy(Member::kind));
        this.references = references;
        this.asked = asked;
    }

    public void check() {
        List<Member> deployments = all(DocumentKind.DEPLOYMENT);
        Set<Path> sites = new HashSet<>();
        deployments.forEach(member -> sites.addAll(Folders.above(member.root())));

        List<Application> described = new ArrayList<>(references.applications().all());
        all(DocumentKind.DESCRIPTION).forEach(member -> described.add(Application.of(member)));
        Applications applications = new Applications(described, sites);
        // A device that is given as an option is meant for every deployment.
        Devices devices =
                new Devices(references.options().device() == null ? all(DocumentKind.CAPABILITIES) : List.of(), sites);

        for (Member member : deployments) {
            Deployment deployment = new Deployment(member.root());
            Revision revision = Shape.of(member.kind(), member.root(), asked).revision();
            DeploymentCheck check = new DeploymentCheck(deployment, revision, references, member.findings());
            register(member, deployment);
            check.run(applications, () -> devices.deploy(deployment, check, member.findings()));
        }
        devices.checkLoads();

        if (!deployments.isEmpty()) {
            ManifestMatch manifests = new ManifestMatch(all(DocumentKind.MANIFEST), deploymentsById);
            manifests.check(deployments);
            all(DocumentKind.STATUS)
                    .forEach(status ->
                            new StatusMatch(status.root(), status.findings()).check(deploymentsById, manifests));
        }
    }

    private void register(Member member, Deployment deployment) {
        Node id = deployment.id();
        if (!Nodes.isSoundText(id, member.findings())) {
            return;
        }
        List<Member> same = deploymentsById.computeIfAbsent(deployment.identity(), key -> new ArrayList<>(1));
        if (!same.isEmpty()) {
            member.findings()
                    .error(
                            DUPLICATE_ID,
                            id,
                            member.findings().quote(id) + " is also the id of the deployment at "
                                    + Nodes.where(new Deployment(same.get(0).root()).id()),
                            "give each deployment its own UUID");
        }
        same.add(member);
    }

    private List<Member> all(DocumentKind kind) {
        return byKind.getOrDefault(kind, List.of());
    }
}
