package dev.setpoint.validator.internal.margo.rules;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Profile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The components whose names are faulty. A target that finds no component may mean one, and is then no second mistake. */
final class MisnamedComponents {
    /** Bounds the search for each name. */
    private static final int LONGEST_EVIDENCE = 10_000;

    private final Set<String> targeted;
    private final Findings findings;

    /** The words in the links of components that share a name, each between dashes. */
    private final StringBuilder linkWords = new StringBuilder("-");

    private boolean mayBeAny;

    /** Takes the names that targets use. */
    MisnamedComponents(List<Profile> profiles, Set<String> targeted, Findings findings) {
        this.targeted = targeted;
        this.findings = findings;
        this.mayBeAny = profiles.isEmpty();
        profiles.forEach(this::add);
    }

    boolean mayBeMeantBy(String name) {
        return mayBeAny || linkWords.indexOf("-" + name + "-") >= 0;
    }

    private void add(Profile profile) {
        mayBeAny |= profile.components().isEmpty();
        profile.components().stream()
                .collect(Collectors.groupingBy(
                        component -> component.name().text(), LinkedHashMap::new, Collectors.toList()))
                .forEach(this::add);
    }

    private void add(String name, List<Component> bearers) {
        if (!Soundness.isSoundText(bearers.get(0).name(), findings)) {
            mayBeAny |= !targeted.contains(name);
        } else if (bearers.size() > 1) {
            // A component that was given its neighbour's name most often still has its own in its link.
            for (Component bearer : bearers) {
                bearer.links().stream()
                        .filter(link -> linkWords.length() + link.text().length() < LONGEST_EVIDENCE)
                        .forEach(link -> linkWords
                                .append(link.text().replaceAll("[^a-z0-9]", "-"))
                                .append('-'));
            }
        }
    }
}
