package dev.setpoint.validator.internal.margo.artifact;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.chart.Chart;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Parameter;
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
    private final List<Parameter> parameters;
    private final Optional<Settings> settings;
    private final boolean isDescription;
    private final Findings findings;
    private final Set<Chart> chartsMet = new HashSet<>();

    /** For each pointer and component, the warning that each profile gave or did not give that it is not read. */
    private final Map<Aim, List<Optional<Problem>>> unread = new LinkedHashMap<>();

    private record Aim(Node pointer, String component) {}

    private ArtifactCheck(
            Artifacts artifacts,
            List<Profile> profiles,
            List<Parameter> parameters,
            Optional<Settings> settings,
            boolean isDescription,
            Findings findings) {
        this.artifacts = artifacts;
        this.profiles = profiles;
        this.parameters = parameters;
        this.settings = settings;
        this.isDescription = isDescription;
        this.findings = findings;
    }

    public static void run(Artifacts artifacts, Deployment deployment, Optional<Settings> settings, Findings findings) {
        new ArtifactCheck(artifacts, List.of(deployment.profile()), deployment.parameters(), settings, false, findings)
                .run();
    }

    public static void run(Artifacts artifacts, Description description, Findings findings) {
        Optional<Settings> settings = Optional.of(new Settings(description));
        new ArtifactCheck(artifacts, description.profiles(), description.parameters(), settings, true, findings).run();
    }

    private void run() {
        for (Parameter parameter : parameters) {
            if (parameter.looksSecret()
                    || settings.filter(known -> known.looksSecret(parameter.name()))
                            .isPresent()) {
                findings.conceal(parameter.value());
            }
        }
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
        List<Assignment> assignments = Assignment.allTo(name, provider, parameters);
        // A description may offer one name for both providers, while one path is given for that name.
        Provider other = provider == Provider.HELM ? Provider.COMPOSE : Provider.HELM;
        boolean givenIsOtherKind = offers(other, name) && artifacts.isGivenFor(other, name);
        Optional<Function<Assignment, Optional<Problem>>> whyUnread = provider == Provider.HELM
                ? artifacts
                        .chartOf(component, givenIsOtherKind, findings)
                        .map(chart -> check(chart, component, assignments))
                : artifacts.projectOf(component, givenIsOtherKind, findings).map(project -> {
                    ComposeCheck check = new ComposeCheck(project, component, assignments, findings);
                    check.run(isDescription);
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
        new ValuesCheck(chart, component, assignments, settings, isDescription, findings).run();
        return new UnreadPointers(chart, assignments)::whyUnread;
    }

    private boolean offers(Provider provider, String component) {
        return profiles.stream()
                .anyMatch(profile -> profile.provider().equals(Optional.of(provider))
                        && profile.componentNames().contains(component));
    }
}
