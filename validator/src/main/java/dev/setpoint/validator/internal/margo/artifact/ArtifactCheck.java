package dev.setpoint.validator.internal.margo.artifact;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.chart.Chart;
import dev.setpoint.validator.spi.margo.view.Client;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Checks a deployment or a description against the artifact of each of its components. */
public final class ArtifactCheck {
    private final Artifacts artifacts;
    private final List<Profile> profiles;
    private final ParameterSet parameters;
    private final Findings findings;
    private final Set<Chart> chartsMet = new HashSet<>();

    /** For each pointer and component, the warning that each profile gave or did not give that it is not read. */
    private final Map<Aim, List<Optional<Problem>>> unread = new LinkedHashMap<>();

    private record Aim(Node pointer, String component) {}

    private ArtifactCheck(Artifacts artifacts, List<Profile> profiles, ParameterSet parameters, Findings findings) {
        this.artifacts = artifacts;
        this.profiles = profiles;
        this.parameters = parameters;
        this.findings = findings;
    }

    public static void run(
            Artifacts artifacts, Deployment deployment, Optional<Settings> settings, Client client, Findings findings) {
        ParameterSet parameters = new ParameterSet(deployment.parameters(), settings, client, false);
        new ArtifactCheck(artifacts, List.of(deployment.profile()), parameters, findings).run();
    }

    public static void run(Artifacts artifacts, Description description, Client client, Findings findings) {
        ParameterSet parameters =
                new ParameterSet(description.parameters(), Optional.of(new Settings(description)), client, true);
        new ArtifactCheck(artifacts, description.profiles(), parameters, findings).run();
    }

    private void run() {
        parameters.concealSecrets(findings);
        for (Profile profile : profiles) {
            Provider provider = profile.provider().orElse(Provider.CUSTOM);
            if (provider != Provider.CUSTOM) {
                profile.components().forEach(component -> check(component, provider));
            }
        }
        // Profiles may share a component's name, and then a pointer need only be meant for one of them.
        unread.forEach((aim, verdicts) -> {
            if (verdicts.stream().allMatch(Optional::isPresent) && !findings.hasErrorAt(aim.pointer)) {
                findings.add(verdicts.get(0).orElseThrow());
            }
        });
    }

    private void check(Component component, Provider provider) {
        String name = component.name().text();
        List<Assignment> assignments = parameters.to(name, provider);
        // A description may offer one name for both providers, while one path is given for that name.
        Provider other = provider == Provider.HELM ? Provider.COMPOSE : Provider.HELM;
        boolean givenIsOtherKind = offers(other, name) && artifacts.isGivenFor(other, name);
        Optional<Function<Assignment, Optional<Problem>>> whyUnread = provider == Provider.HELM
                ? artifacts
                        .chartOf(component, givenIsOtherKind, findings)
                        .map(chart -> check(chart, component, assignments))
                : artifacts.projectOf(component, givenIsOtherKind, findings).map(project -> {
                    ComposeCheck check = new ComposeCheck(project, component, assignments, findings);
                    check.run(parameters.ofDescription());
                    return check::whyUnread;
                });
        for (Assignment assignment : assignments) {
            unread.computeIfAbsent(new Aim(assignment.pointer(), name), aim -> new ArrayList<>())
                    .add(whyUnread.flatMap(judge -> judge.apply(assignment)));
        }
    }

    private Function<Assignment, Optional<Problem>> check(
            Chart chart, Component component, List<Assignment> assignments) {
        ChartCheck.checkVersion(chart, component, findings);
        if (chartsMet.add(chart)) {
            ChartCheck.checkFeatures(chart, component, findings);
        }
        new ValuesCheck(chart, component, assignments, parameters, findings).run();
        return new UnreadPointers(chart, assignments)::whyUnread;
    }

    private boolean offers(Provider provider, String component) {
        return profiles.stream()
                .anyMatch(profile -> profile.provider().equals(Optional.of(provider))
                        && profile.componentNames().contains(component));
    }
}
