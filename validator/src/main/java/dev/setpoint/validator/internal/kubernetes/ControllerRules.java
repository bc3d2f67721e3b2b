package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import java.util.regex.Pattern;

/** A Deployment, ReplicaSet, DaemonSet or StatefulSet selects its own Pods, and can replace them. */
final class ControllerRules {
    private static final RuleId MISMATCH = RuleId.of("selector.mismatch");
    private static final long DEFAULT_DEADLINE_SECONDS = 600;
    private static final Pattern ZERO = Pattern.compile("0++%?");

    private ControllerRules() {}

    static void check(Node spec, String kind, Refusals refusals) {
        Node selector = spec.get("selector");
        if (selector.isMapping()
                && selector.members().stream().allMatch(part -> part.children().isEmpty())
                && refusals.areSound(selector)) {
            refusals.error(
                    MISMATCH,
                    selector,
                    "the selector is empty, so it would select every Pod",
                    "give it the template's labels under `matchLabels`");
        }
        checkSelector(spec, refusals);
        if (kind.equals("Deployment")) {
            checkDeployment(spec, refusals);
        } else if (kind.equals("DaemonSet")
                && !spec.at("updateStrategy", "type").text().equals("OnDelete")) {
            checkDaemonSet(spec.at("updateStrategy", "rollingUpdate"), refusals);
        }
    }

    static void checkSelector(Node spec, Refusals refusals) {
        Node labels = spec.at("template", "metadata", "labels");
        if (!spec.has("template") || !refusals.areSound(spec.get("selector"), labels)) {
            return;
        }
        for (Node wanted : spec.at("selector", "matchLabels").members()) {
            Node label = labels.get(wanted.name());
            if (!label.exists() || !label.text().equals(wanted.text())) {
                String has = label.exists() ? "its value is " + refusals.quote(label) : "it has no such label";
                refusals.error(
                        MISMATCH,
                        wanted,
                        "the selector asks for " + Words.quote(wanted.name()) + " to be " + refusals.quote(wanted)
                                + ", but in the template " + has,
                        "give the selector and `template.metadata.labels` the same label");
            }
        }
        for (Node expression : spec.at("selector", "matchExpressions").items()) {
            if (!holds(expression, labels.get(expression.get("key").text()))) {
                refusals.error(
                        MISMATCH,
                        expression,
                        "the template's labels do not meet this expression of the selector",
                        "change it, or `template.metadata.labels`");
            }
        }
    }

    private static boolean holds(Node expression, Node label) {
        boolean listed = label.exists()
                && NodeValues.texts(expression.get("values").items()).contains(label.text());
        return switch (expression.get("operator").text()) {
            case "In" -> listed;
            case "NotIn" -> !listed;
            case "Exists" -> label.exists();
            default -> !label.exists();
        };
    }

    private static void checkDeployment(Node spec, Refusals refusals) {
        Node rollout = spec.at("strategy", "rollingUpdate");
        if (isZero(rollout.get("maxSurge")) && isZero(rollout.get("maxUnavailable"))) {
            reportStuck(rollout, refusals);
        }
        Node ready = spec.get("minReadySeconds");
        Node deadline = spec.get("progressDeadlineSeconds");
        long seconds = KubernetesYaml.integer(deadline).orElse(DEFAULT_DEADLINE_SECONDS);
        if (seconds <= KubernetesYaml.integer(ready).orElse(0) && refusals.areSound(ready, deadline)) {
            refusals.error(
                    Refusals.CONFLICT,
                    NodeValues.either(deadline, ready),
                    "a rollout's deadline of " + Words.count(seconds, "second") + " must be above `minReadySeconds`",
                    "raise `progressDeadlineSeconds`");
        }
    }

    /** By default a DaemonSet stops one Pod at a time, and starts none beside it. */
    private static void checkDaemonSet(Node rollout, Refusals refusals) {
        boolean surges = rollout.has("maxSurge") && !isZero(rollout.get("maxSurge"));
        boolean stops = !isZero(rollout.get("maxUnavailable"));
        if (!refusals.areSound(rollout) || surges != stops) {
            return;
        }
        if (surges) {
            refusals.error(
                    Refusals.CONFLICT,
                    rollout.get("maxSurge"),
                    "a DaemonSet cannot have both a `maxSurge` and a `maxUnavailable`, which is 1 by default",
                    "write `maxUnavailable: 0`, or remove `maxSurge`");
        } else {
            reportStuck(rollout, refusals);
        }
    }

    private static void reportStuck(Node rollout, Refusals refusals) {
        refusals.error(
                Refusals.CONFLICT,
                rollout.get("maxUnavailable"),
                "`maxUnavailable` and `maxSurge` are both 0, so no Pod could be replaced",
                "raise one of the two");
    }

    private static boolean isZero(Node amount) {
        return ZERO.matcher(amount.text()).matches();
    }
}
