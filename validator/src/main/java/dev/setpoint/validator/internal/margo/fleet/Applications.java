package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Hints;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The descriptions at hand, by application id. */
public final class Applications {
    private static final RuleId UNKNOWN = RuleId.of("application.unknown");
    private static final RuleId AMBIGUOUS = RuleId.of("application.ambiguous");

    private final List<Application> all = new ArrayList<>();
    private final Map<String, FolderIndex<Application>> byId = new TreeMap<>();
    private final Unparsed unparsed;

    /** The components of each profile of the descriptions whose ids are faulty, by which their deployments are known. */
    private final Set<List<String>> unidentified = new HashSet<>();

    Applications(List<Application> applications, Set<Path> sites, Unparsed unparsed) {
        this.unparsed = unparsed;
        // One file may be given both as an option and among the paths.
        Set<List<Object>> seen = new HashSet<>();
        for (Application application : applications) {
            Description description = application.description();
            if (seen.add(List.of(
                    FolderIndex.fileOf(description.root()), description.root().start()))) {
                all.add(application);
                if (!Soundness.isSoundText(description.id(), application.findings())) {
                    description.profiles().forEach(profile -> unidentified.add(profile.componentNames()));
                }
                byId.computeIfAbsent(description.id().text(), id -> new FolderIndex<>(sites))
                        .add(description.root(), application);
            }
        }
    }

    List<Application> all() {
        return all;
    }

    /** Returns the deployment's description. Where there are descriptions at all, none or several is an error. */
    public Optional<Application> of(Deployment deployment, Findings findings) {
        Node id = deployment.applicationId();
        if (all.isEmpty() || !Soundness.isSoundText(id, findings)) {
            return Optional.empty();
        }
        FolderIndex<Application> candidates = byId.get(id.text());
        List<Application> nearest = candidates == null ? List.of() : candidates.nearest(deployment.root());
        if (nearest.size() > 1) {
            findings.error(
                    AMBIGUOUS,
                    id,
                    nearest.size() + " descriptions of " + findings.quote(id) + " are equally near, such as "
                            + NodeValues.where(nearest.get(0).description().id()) + " and "
                            + NodeValues.where(nearest.get(1).description().id()),
                    "move the one that is meant nearer to the deployment, or leave the others out");
        } else if (nearest.isEmpty()
                && !unparsed.mayHold(id.text())
                && !unidentified.contains(deployment.profile().componentNames())) {
            findings.error(
                    UNKNOWN,
                    id,
                    "no description has the id " + findings.quote(id),
                    Hints.addOrCorrect("the application's description", id.text(), byId.keySet()));
        }
        return nearest.size() == 1 ? Optional.of(nearest.get(0)) : Optional.empty();
    }
}
