package dev.setpoint.validator.internal.akri;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.DistinctNames;
import dev.setpoint.validator.internal.kubernetes.ExclusiveFields;
import dev.setpoint.validator.internal.kubernetes.PodCompleteness;
import dev.setpoint.validator.internal.kubernetes.Pods;
import dev.setpoint.validator.internal.kubernetes.Quantities;
import dev.setpoint.validator.internal.kubernetes.TypeCheck;
import dev.setpoint.validator.spi.akri.BrokerWorkload;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.names.akri.BrokerSpecFields;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.ServiceSpec;
import io.fabric8.kubernetes.api.model.batch.v1.JobSpec;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The Pod, Job and Service specs of a workload are ones that Akri admits, and its brokers ask for their device. Akri
 * checks fields and types only, so what Kubernetes would refuse later is a warning.
 */
final class Brokers {

    private static final RuleId NO_DEVICE = RuleId.of("broker.no-placeholder");
    private static final RuleId NO_TEMPLATE = RuleId.of("broker.no-pod-template");
    private static final RuleId RESTART_POLICY = RuleId.of("broker.restart-policy");

    private Brokers() {}

    static void check(BrokerWorkload workload) {
        Findings findings = workload.subject().findings();
        Severity warning = Severity.WARNING;
        TypeCheck types = TypeCheck.ofValues(
                findings,
                new WebhookTypes(),
                new ExclusiveFields(warning),
                new Quantities(warning),
                new DistinctNames(warning));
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
        new PodCompleteness(warning).check(workload.podSpec(), List.of(), findings);
        checkPlaceholder(workload.podSpec(), findings);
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
            findings.warning(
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
        findings.warning(
                NO_DEVICE,
                at,
                "no container asks for `" + BrokerWorkload.PLACEHOLDER
                        + "`, so the broker gets no device and no properties",
                "write exactly `\"" + BrokerWorkload.PLACEHOLDER + "\": \"1\"` under a container's `resources.limits`");
    }
}
