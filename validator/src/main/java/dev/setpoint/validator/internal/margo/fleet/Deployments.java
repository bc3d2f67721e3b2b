package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Deployment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The deployments of a fleet, by id. */
final class Deployments {

    private final Map<String, List<FleetDocument>> byId = new HashMap<>();
    private final Unparsed unparsed;

    /** The folders in or below which a deployment has a faulty id. */
    private final Set<Path> unidentified = new HashSet<>();

    Deployments(Unparsed unparsed) {
        this.unparsed = unparsed;
    }

    /** Adds a deployment, whose id no other may have. */
    void add(FleetDocument member) {
        Node id = new Deployment(member.root()).id();
        Findings findings = member.findings();
        if (!Soundness.isSoundText(id, findings)) {
            unidentified.addAll(FolderIndex.above(member.root()));
            return;
        }
        List<FleetDocument> same = byId.computeIfAbsent(Deployment.identityOf(id), key -> new ArrayList<>(1));
        if (!same.isEmpty()) {
            Deployment first = new Deployment(same.get(0).root());
            boolean isCopy = first.isBundled() != new Deployment(member.root()).isBundled();
            findings.error(
                    Deployment.DUPLICATE_ID,
                    id,
                    findings.quote(id) + " is also the id of the deployment at " + NodeValues.where(first.id()),
                    isCopy ? Deployment.COPY_HINT : "give each deployment its own UUID");
        }
        same.add(member);
    }

    /** Returns the deployments that a manifest or a status refers to. */
    List<FleetDocument> withId(Node id) {
        return byId.getOrDefault(Deployment.identityOf(id), List.of());
    }

    /** Whether no deployment has the id, nor may one be meant that has had an error of its own. */
    boolean lack(Node id) {
        return withId(id).isEmpty()
                && !unparsed.mayHold(id.text())
                && !unidentified.contains(FolderIndex.fileOf(id.root()).getParent());
    }
}
