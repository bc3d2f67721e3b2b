package dev.setpoint.validator.internal.component;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Hints;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.Directives;
import dev.setpoint.validator.internal.kubernetes.DistinctNames;
import dev.setpoint.validator.internal.kubernetes.Pods;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import dev.setpoint.validator.spi.names.component.ComponentFields;
import dev.setpoint.validator.spi.names.component.ComponentSpecFields;
import dev.setpoint.validator.spi.names.component.ManagedContainerSpecFields;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A Component asks only for what its workload has. */
public final class BaseFit {
    private static final RuleId UNKNOWN_CONTAINER = RuleId.of("container.unknown");

    private static final RuleId NO_REPLICAS = RuleId.of("replicas.unsupported");

    private BaseFit() {}

    public static void check(Subject component, Subject base) {
        Findings findings = component.findings();
        Node spec = component.root().get(ComponentFields.SPEC);
        ObjectId workload = ObjectId.of(base.root());
        checkReplicas(spec.get(ComponentSpecFields.REPLICAS), workload, findings);
        Node podSpec = new KubernetesObject(base.root()).podSpec();
        if (!Soundness.isSound(podSpec, base.findings())
                || (!podSpec.exists() && base.findings().hasErrors())) {
            return;
        }
        Map<String, Node> containers = new LinkedHashMap<>();
        Pods.containers(podSpec)
                .forEach(container -> containers.put(container.get("name").text(), container));
        for (Node entry : spec.get(ComponentSpecFields.MANAGED_CONTAINER_SPEC).items()) {
            Node name = entry.get(ManagedContainerSpecFields.NAME);
            Node container = containers.get(name.text());
            if (container != null) {
                Images.checkParts(entry.get(ManagedContainerSpecFields.IMAGE_REFERENCE), container, findings);
            } else if (name.isString() && !findings.hasErrorAt(name)) {
                reportUnknown(name, workload, containers.keySet(), findings);
            }
        }
        for (Node added : PodFields.additionalContainers(spec)) {
            Node name = added.get("name");
            if (name.isString() && containers.containsKey(name.text()) && !added.has(Directives.PATCH)) {
                findings.error(
                        DistinctNames.REPEATED,
                        name,
                        "the " + workload + " already has a container named " + findings.quote(name),
                        "change it under `managedContainerSpec`, or give this one a name of its own");
            }
        }
    }

    private static void checkReplicas(Node replicas, ObjectId workload, Findings findings) {
        boolean isJob = workload.kind().equals("Job");
        if (replicas.hasValue() && (isJob || workload.kind().equals("DaemonSet"))) {
            findings.error(
                    NO_REPLICAS,
                    replicas.key(),
                    "the " + workload + " has no replicas",
                    "remove `replicas`; "
                            + (isJob ? "a Job has `parallelism`" : "a DaemonSet runs one Pod on each node"));
        }
    }

    private static void reportUnknown(Node name, ObjectId workload, Set<String> real, Findings findings) {
        findings.add(Problem.error(
                        UNKNOWN_CONTAINER,
                        name,
                        "the " + workload + " has no container " + findings.quote(name)
                                + (real.isEmpty() ? "" : ", only " + Words.allOf(real)),
                        Hints.closest(name.text(), real, findings)
                                .map(closest -> "the closest container is " + Words.quote(closest))
                                .orElse("to add a container, list it under `workloadSpec.additionalContainers`"))
                .respeltAs(real));
    }
}
