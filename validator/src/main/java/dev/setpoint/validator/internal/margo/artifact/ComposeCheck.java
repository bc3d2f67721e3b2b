package dev.setpoint.validator.internal.margo.artifact;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.artifact.ArtifactAddress;
import dev.setpoint.validator.spi.compose.ComposeProject;
import dev.setpoint.validator.spi.compose.VariableUse;
import dev.setpoint.validator.spi.margo.view.Component;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The variables that the parameters set are those that the Compose file reads, and its archive is laid out right. */
final class ComposeCheck {
    private static final RuleId UNREAD = RuleId.of("compose.unread-variable");
    private static final RuleId UNSET = RuleId.of("compose.unset-variable");
    private static final RuleId LAYOUT = RuleId.of("compose.layout");

    /** Compose reads these for itself. */
    private static final Pattern OF_COMPOSE = Pattern.compile("(COMPOSE|DOCKER|BUILDKIT|BUILDX)_\\w+");

    /** Any process on the device has these. */
    private static final Set<String> ALWAYS_SET = Set.of("COMPOSE_PROJECT_NAME", "HOME", "PATH", "PWD", "USER");

    private final ComposeProject project;
    private final Component component;
    private final Findings findings;
    private final Map<String, Assignment> given = new HashMap<>();

    /** For each variable, the use that needs it most. */
    private final Map<String, VariableUse> read = new LinkedHashMap<>();

    ComposeCheck(ComposeProject project, Component component, List<Assignment> assignments, Findings findings) {
        this.project = project;
        this.component = component;
        this.findings = findings;
        assignments.forEach(assignment -> given.put(assignment.variable(), assignment));
        for (VariableUse use : project.uses()) {
            read.merge(use.name(), use, (first, next) -> next.need().compareTo(first.need()) > 0 ? next : first);
        }
    }

    /** A description's parameter sets its variable even without a default, since a deployment gives the value. */
    void run(boolean isDescription) {
        checkLayout();
        for (VariableUse use : read.values()) {
            Assignment assignment = given.get(use.name());
            boolean mustBeFilled = use.need() == VariableUse.Need.NOT_EMPTY;
            if (assignment != null
                    && (isDescription || assignment.parameter().value().hasValue())) {
                if (mustBeFilled && !isDescription && !assignment.parameter().isFilled()) {
                    report(use, assignment.pointer(), "its parameter is empty");
                }
            } else if (!project.presets().containsKey(use.name())) {
                if (use.need() != VariableUse.Need.NONE && !ALWAYS_SET.contains(use.name())) {
                    report(use, component.name(), "no parameter or `.env` sets it");
                }
            } else if (mustBeFilled && "".equals(project.presets().get(use.name()))) {
                report(use, component.name(), "`.env` leaves it empty");
            }
        }
    }

    Optional<Problem> whyUnread(Assignment assignment) {
        String name = assignment.variable();
        if (read.containsKey(name)
                || !project.isFullyKnown()
                || OF_COMPOSE.matcher(name).matches()) {
            return Optional.empty();
        }
        List<String> free = read.keySet().stream()
                .filter(other -> !given.containsKey(other))
                .toList();
        String hint = Spelling.closest(name, read.keySet())
                .or(() -> NearestName.of(name, free))
                .map(closest -> "the closest variable that it reads is " + Words.quote(closest))
                .orElse(read.isEmpty() ? "it reads no variables" : "it reads " + Words.allOf(read.keySet()));
        return Optional.of(Problem.warning(
                        UNREAD,
                        assignment.pointer(),
                        "the Compose file of " + findings.quote(component.name()) + " never reads " + Words.quote(name),
                        hint)
                .respeltAs(free)
                .onRequest());
    }

    private void checkLayout() {
        for (String fault : project.layoutFaults()) {
            findings.error(
                    LAYOUT,
                    ArtifactAddress.linkOf(component),
                    "the archive of " + findings.quote(component.name()) + " breaks Margo's layout: " + fault,
                    "pack one folder with `compose.yaml` in it, without secret files or links that lead out");
        }
    }

    private void report(VariableUse use, Node at, String reason) {
        boolean stops = use.need() != VariableUse.Need.EXPECTED;
        findings.add(new Problem(
                UNSET,
                stops ? Severity.ERROR : Severity.WARNING,
                at.place(),
                Printable.of(use.place())
                        + (stops ? " requires " : " reads ")
                        + Words.quote(use.name())
                        + (stops ? ", and " : " with no default, and ")
                        + reason,
                "give it a value with a parameter, or a default like `${" + use.name() + ":-value}`"));
    }
}
