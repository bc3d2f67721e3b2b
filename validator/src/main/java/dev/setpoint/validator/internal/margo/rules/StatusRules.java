package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.ComponentStatusFields.NAME;
import static dev.setpoint.validator.spi.names.margo.StatusErrorFields.CODE;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.names.margo.OverallStatusFields;
import dev.setpoint.validator.spi.names.margo.StateValues;
import dev.setpoint.validator.spi.names.margo.StatusErrorFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentStatusFields;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A status's overall state follows from its components', and each error names its source. */
public final class StatusRules {
    private static final RuleId OVERALL = RuleId.of("status.overall-state");
    private static final RuleId SOURCE = RuleId.of("status.error-source");

    private static final List<String> WORST_FIRST = List.of(
            StateValues.FAILED,
            StateValues.REMOVING,
            StateValues.INSTALLING,
            StateValues.PENDING,
            StateValues.REMOVED,
            StateValues.INSTALLED);
    private static final Set<String> GATEWAY_CODES = Set.of("101", "102", "103");

    private StatusRules() {}

    static void check(Node status, Revision revision, Findings findings) {
        checkOverall(status, revision, findings);
        checkSource(status.get(DeploymentStatusFields.STATUS), null, findings);
        for (Node component : status.get(DeploymentStatusFields.COMPONENTS).items()) {
            checkSource(component, component.get(NAME), findings);
        }
    }

    private static void checkOverall(Node status, Revision revision, Findings findings) {
        Node overall = status.at(DeploymentStatusFields.STATUS, OverallStatusFields.STATE);
        List<Node> states = status.get(DeploymentStatusFields.COMPONENTS).items().stream()
                .map(component -> component.get(OverallStatusFields.STATE))
                .toList();
        if (states.isEmpty()
                || !Soundness.isSoundText(overall, findings)
                || !states.stream().allMatch(state -> Soundness.isSoundText(state, findings))) {
            return;
        }
        Node worst = Collections.min(states, Comparator.comparingInt(StatusRules::rank));
        Node current = states.stream()
                .filter(state -> rank(state) != WORST_FIRST.size() - 1)
                .findFirst()
                .orElse(worst);
        if (rank(overall) != rank(worst) && (revision != Revision.PR1 || rank(overall) != rank(current))) {
            findings.error(
                    OVERALL,
                    overall,
                    "the overall state is " + findings.quote(overall) + ", but component "
                            + findings.quote(worst.parent().get(NAME)) + " is " + findings.quote(worst),
                    "report " + findings.quote(worst) + ", the worst of the components' states");
        }
    }

    private static int rank(Node state) {
        // The updates of pr1 rank as installations do.
        return WORST_FIRST.indexOf(state.text().toLowerCase(Locale.ROOT).replace("updat", "install"));
    }

    /**
     * Checks the error of a component or of the whole deployment.
     *
     * @param own the name of what failed; null where only the deployment's document has it
     */
    public static void checkSource(Node owner, @Nullable Node own, Findings findings) {
        Node error = owner.get(OverallStatusFields.ERROR);
        Node source = error.get(StatusErrorFields.SOURCE);
        Node deviceId = owner.root().get(DeploymentStatusFields.DEVICE_ID);
        boolean none =
                error.members().stream().allMatch(member -> member.text().isEmpty() || findings.hasErrorAt(member));
        if (none || !Soundness.isSoundText(source, findings) || isOnRoute(source.text(), deviceId.text())) {
            return;
        }
        boolean namesOwn = own != null && own.text().equals(source.text());
        if (GATEWAY_CODES.contains(error.get(CODE).text())) {
            if (namesOwn || deviceId.text().contains("/")) {
                findings.error(
                        SOURCE,
                        source,
                        "code " + findings.quote(error.get(CODE)) + " is a gateway's, but " + findings.quote(source)
                                + " is not this device's gateway",
                        "give the gateway's id as the source");
            }
        } else if (own != null && own.isString() && !namesOwn) {
            Problem problem = Problem.error(
                    SOURCE,
                    source,
                    "the source " + findings.quote(source) + " is neither " + findings.quote(own)
                            + " nor the device's gateway",
                    "give " + findings.quote(own) + ", or the gateway's id if the error is the gateway's");
            // The reference client gives its device's id, which a status need not state.
            boolean mayBeDevice = !deviceId.hasValue() || deviceId.text().equals(source.text());
            findings.add(mayBeDevice ? problem.withSeverity(Severity.WARNING) : problem);
        }
    }

    /** Whether the source is a gateway above the device, or the device itself when that has none above it. */
    private static boolean isOnRoute(String source, String deviceId) {
        return !source.isEmpty()
                && (("/" + deviceId).contains("/" + source + "/")
                        || (source.equals(deviceId) && !source.contains("/")));
    }
}
