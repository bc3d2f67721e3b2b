package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the API server asks of the fields of a Job or a CronJob together. */
final class JobRules {
    private static final Pattern GENERATED_LABEL =
            Pattern.compile("(?:batch\\.kubernetes\\.io/)?(?:job-name|controller-uid)");

    private JobRules() {}

    static void checkName(Node job, Refusals refusals) {
        if (job.at("spec", "completionMode").text().equals("Indexed")
                && ObjectId.nameOf(job).text().contains(".")) {
            refusals.error(
                    Refusals.CONFLICT,
                    ObjectId.nameOf(job),
                    "the name of an indexed Job starts the host names of its Pods, so it cannot have a dot",
                    "write `-` for the dot");
        }
    }

    static void check(Node spec, Refusals refusals) {
        checkSpec(spec, refusals);
        if (KubernetesYaml.isTrue(spec.get("manualSelector"))) {
            ControllerRules.checkSelector(spec, refusals);
            return;
        }
        // A Job that was read from a cluster has the selector that the server made.
        if (spec.at("selector", "matchLabels").members().stream()
                        .anyMatch(
                                label -> !GENERATED_LABEL.matcher(label.name()).matches())
                && refusals.areSound(spec.get("manualSelector"))) {
            refusals.error(
                    Refusals.CONFLICT,
                    spec.get("selector"),
                    "the server makes a Job's selector itself",
                    "remove it, or write `manualSelector: true`");
        }
    }

    static void checkCronJob(Node spec, Refusals refusals) {
        Node job = spec.at("jobTemplate", "spec");
        checkSpec(job, refusals);
        Schedules.check(spec.get("schedule"), refusals);
        Schedules.checkZone(spec.get("timeZone"), refusals);
    }

    private static void checkSpec(Node spec, Refusals refusals) {
        Node pod = spec.at("template", "spec");
        if (spec.has("podFailurePolicy") && pod.get("restartPolicy").text().equals("OnFailure")) {
            refusals.error(
                    Refusals.CONFLICT,
                    pod.get("restartPolicy"),
                    "a Job with a `podFailurePolicy` cannot restart its containers",
                    "write `restartPolicy: Never`");
        }
        Set<String> containers = new HashSet<>(Pods.names(Pods.containers(pod)));
        boolean namesAreKnown = !containers.isEmpty() && refusals.areSound(pod);
        for (Node rule : spec.at("podFailurePolicy", "rules").items()) {
            Node container = rule.at("onExitCodes", "containerName");
            if (container.isString() && namesAreKnown && !containers.contains(container.text())) {
                refusals.error(
                        Refusals.CONFLICT,
                        container,
                        "the Pod has no container " + refusals.quote(container),
                        "use " + Words.anyOf(new TreeSet<>(containers)));
            }
            if (rule.get("action").text().equals("FailIndex") && !spec.has("backoffLimitPerIndex")) {
                refusals.error(
                        Refusals.CONFLICT,
                        rule.get("action"),
                        "`FailIndex` needs a `backoffLimitPerIndex`",
                        "add one to the Job, or use `FailJob`");
            }
            checkExitCodes(rule.get("onExitCodes"), refusals);
        }
        OptionalLong completions = KubernetesYaml.integer(spec.get("completions"));
        Stream.concat(
                        Stream.of(spec.get("maxFailedIndexes")),
                        spec.at("successPolicy", "rules").items().stream().map(rule -> rule.get("succeededCount")))
                .filter(count -> completions.isPresent()
                        && KubernetesYaml.integer(count).orElse(0) > Math.max(0, completions.getAsLong()))
                .forEach(count -> refusals.error(
                        Refusals.CONFLICT,
                        count,
                        Words.quote(count.name()) + " is above the Job's `completions`",
                        "lower it"));
    }

    private static void checkExitCodes(Node requirement, Refusals refusals) {
        long last = Long.MIN_VALUE;
        for (Node code :
                refusals.areSound(requirement) ? requirement.get("values").items() : List.<Node>of()) {
            long value = KubernetesYaml.integer(code).orElse(last);
            if (value == 0 && requirement.get("operator").text().equals("In")) {
                refusals.error(Refusals.CONFLICT, code, "the exit code 0 is no failure", "remove it");
            } else if (value < last) {
                refusals.error(Refusals.CONFLICT, code, "the exit codes are not in ascending order", "sort them");
            }
            last = value;
        }
    }
}
