package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Hints;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Profile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The descriptions at hand, by application id. */
public final class Applications {
    public static final RuleId UNKNOWN = RuleId.of("application.unknown");
    public static final RuleId AMBIGUOUS = RuleId.of("application.ambiguous");

    private final List<Application> all = new ArrayList<>();
    private final Map<String, FolderIndex<Application>> byId = new TreeMap<>();

    /** Several versions of an application may lie side by side, and a deployment's artifacts show which is its own. */
    private final Map<List<Object>, FolderIndex<Application>> byArtifacts = new HashMap<>();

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
                description.profiles().stream()
                        .flatMap(profile -> keysOf(description.id(), profile).stream())
                        .distinct()
                        .forEach(key -> byArtifacts
                                .computeIfAbsent(key, first -> new FolderIndex<>(sites))
                                .add(description.root(), application));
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
        FolderIndex<Application> candidates = keysOf(id, deployment.profile()).stream()
                .map(byArtifacts::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(byId.get(id.text()));
        List<Application> nearest =
                candidates == null ? List.of() : likeliest(candidates.nearest(deployment.root()), deployment);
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
            findings.add(Problem.error(
                            UNKNOWN,
                            id,
                            "no description has the id " + findings.quote(id),
                            Hints.addOrCorrect("the application's description", id.text(), byId.keySet()))
                    .respeltAs(byId.keySet())
                    .onRequest());
        }
        return nearest.size() == 1 ? Optional.of(nearest.get(0)) : Optional.empty();
    }

    /** The same artifacts, and else the same versions of them on a mirror. */
    private static List<List<Object>> keysOf(Node id, Profile profile) {
        return List.of(
                List.of(id.text(), true, profile.artifacts(true)), List.of(id.text(), false, profile.artifacts(false)));
    }

    /**
     * A new version may leave one of its profiles as it was. The parameters then decide; and if they are the same too,
     * either version will do. Descriptions that differ in no artifact at all stay a tie.
     */
    private static List<Application> likeliest(List<Application> tied, Deployment deployment) {
        List<String> deployed = deployment.profile().artifacts(false);
        if (tied.size() < 2 || !tied.stream().allMatch(each -> artifactsOf(each).contains(deployed))) {
            return tied;
        }
        long fewest = tied.stream()
                .mapToLong(each -> strayParameters(each, deployment))
                .min()
                .orElseThrow();
        List<Application> best = tied.stream()
                .filter(each -> strayParameters(each, deployment) == fewest)
                .toList();
        boolean versions =
                best.stream().map(Applications::artifactsOf).distinct().count() == best.size();
        return versions ? best.subList(0, 1) : best;
    }

    private static List<List<String>> artifactsOf(Application application) {
        return application.description().profiles().stream()
                .map(profile -> profile.artifacts(false))
                .toList();
    }

    /** Counts the parameters that only one of the two has for the deployed components. */
    private static long strayParameters(Application application, Deployment deployment) {
        Description description = application.description();
        Set<String> components = Set.copyOf(deployment.profile().componentNames());
        return deployment.parameters().stream()
                        .filter(given -> !description.parameterMap().has(given.name()))
                        .count()
                + description.parameters().stream()
                        .filter(offered -> offered.reaches(components)
                                && !deployment.parameterMap().has(offered.name()))
                        .count();
    }
}
