package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.check.Violation;
import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.ObjectKind;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Says why kube-apiserver 1.34 would refuse an object whose fields {@link TypeCheck} has seen. The schema in
 * {@code kubernetes/server} judges the values, and the rules here compare them with each other.
 */
public final class ServerCheck {
    private static final CompiledSchema SCHEMA =
            CompiledSchema.ofResource(ServerCheck.class, "/kubernetes/server/objects.schema.json");

    private static final Set<String> CLASSES = Set.of(
            "Namespace",
            "Pod",
            "PodTemplate",
            "Deployment",
            "ReplicaSet",
            "DaemonSet",
            "StatefulSet",
            "Job",
            "CronJob",
            "PersistentVolumeClaim",
            "Service",
            "ConfigMap",
            "Secret");

    private ServerCheck() {}

    /** Returns the refusals of a whole object, apart from those that the findings already have. */
    public static List<Problem> of(Node written, ObjectKind kind, Findings findings) {
        Node object = DecodedValues.of(written, kind.type());
        Refusals refusals = new Refusals(findings);
        report(SCHEMA.definition(classOf(kind)).violations(object, findings), refusals);
        if (kind.name().equals("ConfigMap") || kind.name().equals("Secret")) {
            DataRules.check(object, kind.name().equals("Secret"), refusals);
        } else if (CLASSES.contains(kind.name())) {
            checkSpec(object.get("spec"), new KubernetesObject(object).podSpec(), kind.name(), refusals);
        }
        if (kind.name().equals("Job")) {
            JobRules.checkName(object, refusals);
        }
        DataRules.checkAnnotations(object.at("metadata", "annotations"), refusals);
        return refusals.problems();
    }

    /** Checks the spec from which a controller makes a Pod, a Job or a Service. Messages call it by its own key. */
    public static void checkSpec(Node written, String kind, Findings findings) {
        Node decoded = DecodedValues.of(
                written, ObjectKind.named(kind).orElseThrow().type().at("spec"));
        Node spec = Derive.mapping(List.of(Derive.member(written.origin(), decoded)), written)
                .members()
                .get(0);
        Refusals refusals = new Refusals(findings);
        report(SCHEMA.definition(kind + "Spec").violations(spec, findings), refusals);
        checkSpec(spec, kind.equals("Pod") ? spec : spec.at("template", "spec"), kind, refusals);
        findings.addAll(refusals.problems());
    }

    private static void checkSpec(Node spec, Node podSpec, String kind, Refusals refusals) {
        switch (kind) {
            case "Deployment", "ReplicaSet", "DaemonSet", "StatefulSet" -> ControllerRules.check(spec, kind, refusals);
            case "Job" -> JobRules.check(spec, refusals);
            case "CronJob" -> JobRules.checkCronJob(spec, refusals);
            case "Service" -> ServiceRules.check(spec, refusals);
            default -> {}
        }
        new PodRules(podSpec, kind.equals("Pod"), refusals).check();
    }

    /** Checks the labels, annotations, finalizers and owners of a custom resource, whose own schema has the rest. */
    public static void checkMetadata(Node written, Findings findings) {
        // Most have a name alone, and then the schema is not even loaded.
        if (written.members().stream().anyMatch(field -> !field.children().isEmpty())) {
            Node metadata = DecodedValues.of(written, KubernetesType.of(ObjectMeta.class));
            Refusals refusals = new Refusals(findings);
            report(SCHEMA.definition("ClusterMeta").violations(metadata, findings), refusals);
            DataRules.checkAnnotations(metadata.get("annotations"), refusals);
            findings.addAll(refusals.problems());
        }
    }

    /** Checks the values in a patch of some type that are wrong whatever its base has. */
    public static void checkPatch(Node patch, KubernetesType type, Findings findings) {
        Refusals refusals = new Refusals(findings);
        List<Violation> violations = violationsOf(dataOf(patch, type), type, findings);
        report(violations.stream().filter(ServerCheck::isAboutOneValue).toList(), refusals);
        findings.addAll(refusals.problems());
    }

    /** Returns the refusals of a patch of a container or a PodSpec, if its base had nothing to add to it. */
    public static List<Problem> ofPatchAlone(Node patch, KubernetesType type, Findings findings) {
        Node data = dataOf(patch, type);
        Refusals refusals = new Refusals(findings);
        report(violationsOf(data, type, findings), refusals);
        ResourceRules.check(data.get("resources"), refusals);
        Pods.containers(data).forEach(container -> ResourceRules.check(container.get("resources"), refusals));
        return refusals.problems();
    }

    private static Node dataOf(Node patch, KubernetesType type) {
        return DecodedValues.of(Derive.without(patch, ServerCheck::isInstruction), type);
    }

    private static boolean isInstruction(Node node) {
        return MappingMerger.isNullMember(node)
                || node.name().startsWith("$")
                || Directives.deletes(node)
                || (node.parent().isList() && Directives.replaces(node));
    }

    private static List<Violation> violationsOf(Node data, KubernetesType type, Findings findings) {
        return SCHEMA.definition(type.name().equals("ObjectMeta") ? "TemplateMeta" : type.name())
                .violations(data, findings);
    }

    private static String classOf(ObjectKind kind) {
        return switch (kind.name()) {
            case "Node",
                    "PersistentVolume",
                    "ClusterRole",
                    "ClusterRoleBinding",
                    "IngressClass",
                    "StorageClass",
                    "CSIDriver",
                    "RuntimeClass",
                    "PriorityClass",
                    "MutatingWebhookConfiguration",
                    "ValidatingWebhookConfiguration" -> "ClusterObject";
            case "Role", "RoleBinding", "PodDisruptionBudget" -> "LooselyNamedObject";
            default -> CLASSES.contains(kind.name()) ? kind.name() : "AnyObject";
        };
    }

    private static boolean isAboutOneValue(Violation violation) {
        return violation.kind() != Violation.Kind.MISSING_FIELD
                && violation.kind() != Violation.Kind.DUPLICATE
                && !isConflict(violation)
                && (violation.node().isScalar() || violation.kind() == Violation.Kind.UNKNOWN_FIELD);
    }

    private static boolean isConflict(Violation violation) {
        return violation.problem().rule().equals(Refusals.CONFLICT);
    }

    /** Conflicts come last, since one may only follow from a wrong value beside it. */
    private static void report(List<Violation> violations, Refusals refusals) {
        List<Problem> plain = new ArrayList<>();
        for (Violation violation : violations) {
            if (!isConflict(violation) && isNew(violation, refusals)) {
                plain.add(
                        violation.kind() == Violation.Kind.DUPLICATE
                                ? repeated(violation, refusals)
                                : violation.problem());
            }
        }
        plain.forEach(refusals::add);
        for (Violation violation : violations) {
            if (isConflict(violation) && isNew(violation, refusals) && hasSoundNeighbours(violation, refusals)) {
                Problem problem = violation.problem();
                boolean lacks = violation.kind() == Violation.Kind.MISSING_FIELD;
                refusals.add(
                        lacks
                                ? Problem.error(
                                        CommonRules.FIELD_MISSING, problem.place(), problem.message(), problem.hint())
                                : problem);
            }
        }
    }

    private static boolean isNew(Violation violation, Refusals refusals) {
        Node node = violation.node();
        boolean lacks = violation.kind() == Violation.Kind.MISSING_FIELD;
        return !refusals.isInDoubt(node)
                && !(lacks && refusals.isInDoubt(node.get(violation.field())))
                && !refusals.isInDoubt(node.key());
    }

    private static boolean hasSoundNeighbours(Violation violation, Refusals refusals) {
        Node owner = violation.kind() == Violation.Kind.MISSING_FIELD
                ? violation.node()
                : violation.node().parent();
        return owner.members().stream().filter(Node::isScalar).allMatch(refusals::areSound);
    }

    /** The schema's message gives the line of the first item, which after a merge may be in another file. */
    private static Problem repeated(Violation violation, Refusals refusals) {
        Node value = Objects.requireNonNull(violation.problem().place().node());
        if (!value.isScalar() || value.name().isEmpty()) {
            return violation.problem();
        }
        return Problem.error(
                CommonRules.VALUE_DUPLICATE,
                value,
                refusals.quote(value) + " is already the " + Words.quote(value.name()) + " of another item of "
                        + Words.quote(value.parent().parent().name()),
                "change or remove one of the two");
    }
}
