package dev.setpoint.planner.internal.kubernetes;

import dev.setpoint.planner.internal.unit.Difference;
import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.planner.internal.unit.UpdateCheck;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Knows which changes to a Kubernetes object take effect only if the object is deleted first. */
public final class FixedFields {
    private static final RuleId DELETE_FIRST = RuleId.of("plan.delete-first");

    /** By kind, the starts of the pointers that the API server refuses to change. */
    private static final Map<String, String> FIXED = Map.of(
            "Deployment", "/spec/selector",
            "ReplicaSet", "/spec/selector",
            "DaemonSet", "/spec/selector",
            "StatefulSet", "/spec/(selector|serviceName|podManagementPolicy|volumeClaimTemplates)",
            "Job",
                    "/spec/(selector|template|completionMode|podFailurePolicy|successPolicy|backoffLimitPerIndex|managedBy)",
            "Pod", "/spec/(?!(c|initC)ontainers/\\d+/image$|activeDeadlineSeconds|tolerations|schedulingGates)\\w+",
            "PersistentVolumeClaim", "/spec/(accessModes|selector|storageClassName|volumeMode)",
            "RoleBinding", "/roleRef",
            "ClusterRoleBinding", "/roleRef",
            "StorageClass", "/(provisioner|parameters|reclaimPolicy|volumeBindingMode)");

    private FixedFields() {}

    /** For an object that {@code kubectl apply} sends. */
    public static UpdateCheck ofApplied(Node object) {
        return (before, differences, findings) -> {
            Pattern fixed = Pattern.compile("(" + fixedIn(before) + ")(?=/|$)");
            for (Difference difference : differences) {
                Matcher field = fixed.matcher(difference.pointer());
                if (field.lookingAt()) {
                    new KubernetesObject(object).secretsIn(object).forEach(findings::conceal);
                    findings.warning(
                            DELETE_FIRST,
                            NodeValues.nearest(object, difference.pointer()),
                            "`kubectl apply` refuses to change "
                                    + Words.quote(field.group().substring(1).replace('/', '.')) + " of the "
                                    + ObjectId.of(object),
                            "delete the " + before.kind() + " first, or give the new one another name");
                    return;
                }
            }
        };
    }

    /** For an object that Akri's controller creates from a spec, and never looks at again. */
    public static UpdateCheck ofCreatedByAkri(Node spec) {
        return (before, differences, findings) -> findings.warning(
                DELETE_FIRST,
                differences.get(0).pointer().startsWith("/spec/")
                        ? NodeValues.nearest(spec, differences.get(0).pointer().substring("/spec".length()))
                        : spec,
                "Akri leaves the running " + before.kind() + " " + Words.quote(before.name())
                        + " as it is when its Configuration changes",
                "delete it first, or delete the Configuration and apply it again");
    }

    private static String fixedIn(UnitTree before) {
        JsonNode content = before.content();
        String data = content.path("immutable").asBoolean(false) ? "/(data|binaryData|stringData|immutable)" : "(?!)";
        String always = FIXED.getOrDefault(before.kind(), "(?!)");
        return switch (before.kind()) {
            case "ConfigMap" -> data;
            case "Secret" -> "/type|" + data;
            case "Service" -> content.at("/spec/clusterIP").isString() ? "/spec/clusterIP" : always;
            case "Job" ->
                content.at("/spec/completionMode").asString("").equals("Indexed")
                        ? always
                        : always + "|/spec/completions";
            default -> always;
        };
    }
}
