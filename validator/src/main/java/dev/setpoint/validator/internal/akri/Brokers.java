package dev.setpoint.validator.internal.akri;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.DistinctNames;
import dev.setpoint.validator.internal.kubernetes.ExclusiveFields;
import dev.setpoint.validator.internal.kubernetes.PodCompleteness;
import dev.setpoint.validator.internal.kubernetes.Pods;
import dev.setpoint.validator.internal.kubernetes.Quantities;
import dev.setpoint.validator.internal.kubernetes.ServerCheck;
import dev.setpoint.validator.internal.kubernetes.TypeCheck;
import dev.setpoint.validator.spi.akri.BrokerWorkload;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.names.akri.BrokerSpecFields;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.ServiceSpec;
import io.fabric8.kubernetes.api.model.batch.v1.JobSpec;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Akri admits the Pod, Job and Service specs of a workload, the API server takes what it makes of them, and each broker asks for its device. */
final class Brokers {

    private static final RuleId NO_DEVICE = RuleId.of("broker.no-placeholder");
    private static final RuleId NO_TEMPLATE = RuleId.of("broker.no-pod-template");
    private static final RuleId CLAIMS_DROPPED = RuleId.of("broker.claims-dropped");
    private static final RuleId RESTART_POLICY = RuleId.of("broker.restart-policy");

    private Brokers() {}

    static void check(BrokerWorkload workload) {
        Findings findings = workload.subject().findings();
        TypeCheck types = TypeCheck.ofValues(
                findings, new WebhookTypes(), new ExclusiveFields(), new Quantities(), new DistinctNames());
        // Each type is named only where it is used, so that a discovery alone loads nothing of fabric8.
        if (workload.broker().has(BrokerSpecFields.BROKER_POD_SPEC)) {
            types.check(workload.broker().get(BrokerSpecFields.BROKER_POD_SPEC), KubernetesType.of(PodSpec.class));
        }
        if (workload.job().hasValue()) {
            types.check(workload.job(), KubernetesType.of(JobSpec.class));
        }
        for (Node service : List.of(workload.instanceService(), workload.configurationService())) {
            if (service.hasValue()) {
                types.check(service, KubernetesType.of(ServiceSpec.class));
            }
        }
        if (workload.job().hasValue()) {
            checkJob(workload.podSpec(), findings);
        }
        checkPlaceholder(workload.podSpec(), findings);
        if (workload.podSpec().isMapping()) {
            checkCreated(workload, findings);
        }
    }

    /** Checks the objects as the controller creates them, as far as they are the same for every device. */
    private static void checkCreated(BrokerWorkload workload, Findings findings) {
        boolean isJob = workload.job().hasValue();
        TreeEdit edit = new TreeEdit(isJob ? workload.job() : workload.podSpec());
        for (Node container : Pods.containers(workload.podSpec())) {
            Node claims = container.at("resources", "claims");
            if (!claims.items().isEmpty()) {
                findings.warning(
                        CLAIMS_DROPPED,
                        claims,
                        "Akri's controller drops `resources.claims`, so the container does not get what they claim",
                        "remove it, or run this container outside Akri");
            }
            edit.remove(claims);
            Stream.of("limits", "requests")
                    .forEach(part ->
                            edit.rename(container.at("resources", part, BrokerWorkload.PLACEHOLDER), "akri.sh/device"));
        }
        // The controller adds a term for the node to a Pod, and its own labels to the template of a Job.
        Node required =
                workload.podSpec().at("affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution");
        if (!isJob && required.get("nodeSelectorTerms").items().isEmpty()) {
            edit.remove(required);
        }
        if (KubernetesYaml.isTrue(workload.job().get("manualSelector"))) {
            workload.job().at("selector", "matchLabels").members().stream()
                    .filter(label -> label.name().startsWith("akri."))
                    .forEach(edit::remove);
        }
        ServerCheck.checkSpec(edit.result(), isJob ? "Job" : "Pod", findings);
        PodCompleteness.check(workload.podSpec(), List.of(), findings);
        Stream.of(workload.instanceService(), workload.configurationService())
                .filter(Node::isMapping)
                .forEach(service -> ServerCheck.checkSpec(service, "Service", findings));
    }

    private static void checkJob(Node podSpec, Findings findings) {
        Node policy = podSpec.get("restartPolicy");
        if (Soundness.isInDoubt(policy, findings)) {
            return;
        }
        if (!podSpec.hasValue()) {
            findings.error(
                    NO_TEMPLATE,
                    podSpec,
                    "the Job has no `template.spec`, so the controller has no Pod to run",
                    "put the broker's PodSpec under `template.spec`");
        } else if (!policy.text().equals("OnFailure") && !policy.text().equals("Never")) {
            findings.error(
                    RESTART_POLICY,
                    policy,
                    "Kubernetes refuses a Job whose `restartPolicy` is "
                            + (policy.hasValue() ? findings.quote(policy) : "left out"),
                    "write `restartPolicy: OnFailure` or `restartPolicy: Never`");
        }
    }

    private static boolean resourcesAreInDoubt(Node container, Findings findings) {
        Node resources = container.get("resources");
        return Soundness.isInDoubt(resources, findings) || !Soundness.isSound(resources, findings);
    }

    private static void checkPlaceholder(Node podSpec, Findings findings) {
        List<Node> containers = Pods.containers(podSpec);
        List<Node> resources = containers.stream()
                .flatMap(container -> Stream.of("limits", "requests").map(part -> container.at("resources", part)))
                .flatMap(amounts -> amounts.members().stream())
                .toList();
        if (containers.isEmpty()
                || containers.stream().anyMatch(container -> resourcesAreInDoubt(container, findings))
                || resources.stream().anyMatch(resource -> resource.name().equals(BrokerWorkload.PLACEHOLDER))) {
            return;
        }
        Node at = resources.stream()
                .filter(resource -> resource.name().toUpperCase(Locale.ROOT).contains("PLACEHOLDER")
                        || resource.name().startsWith("{{"))
                .map(Node::key)
                .findFirst()
                .orElse(containers.get(0).parent());
        // The API server refuses a name with braces, which Akri has left as it is.
        findings.add(new Problem(
                NO_DEVICE,
                at.text().contains("{") ? Severity.ERROR : Severity.WARNING,
                at.place(),
                "no container asks for `" + BrokerWorkload.PLACEHOLDER
                        + "`, so the broker gets no device and no properties",
                "write exactly `\"" + BrokerWorkload.PLACEHOLDER
                        + "\": \"1\"` under a container's `resources.limits`"));
    }
}
