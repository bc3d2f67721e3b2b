package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.margo.view.Deployment;
import dev.setpoint.validator.internal.margo.view.Nodes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The deployments of a fleet, by id. */
public final class Deployments {
    public static final RuleId DUPLICATE_ID = RuleId.of("deployment.duplicate-id");

    private final Map<String, List<Member>> byId = new HashMap<>();
    private final Unparsed unparsed;

    /** The folders in or below which a deployment has a faulty id. */
    private final Set<Path> unidentified = new HashSet<>();

    Deployments(Unparsed unparsed) {
        this.unparsed = unparsed;
    }

    /** Adds a deployment, whose id no other may have. */
    void add(Member member) {
        Node id = new Deployment(member.root()).id();
        Findings findings = member.findings();
        if (!Nodes.isSoundText(id, findings)) {
            unidentified.addAll(Folders.above(member.root()));
            return;
        }
        List<Member> same = byId.computeIfAbsent(Deployment.identityOf(id), key -> new ArrayList<>(1));
        if (!same.isEmpty()) {
            findings.error(
                    DUPLICATE_ID,
                    id,
                    findings.quote(id) + " is also the id of the deployment at "
                            + Nodes.where(new Deployment(same.get(0).root()).id()),
                    "give each deployment its own UUID");
        }
        same.add(member);
    }

    /** Returns the deployments that a manifest or a status refers to. */
    List<Member> withId(Node id) {
        return byId.getOrDefault(Deployment.identityOf(id), List.of());
    }

    /** Whether no deployment has the id, nor may one be meant that has had an error of its own. */
    boolean lack(Node id) {
        return withId(id).isEmpty()
                && !unparsed.mention(id)
                && !unidentified.contains(Folders.fileOf(id.root()).getParent());
    }
}
