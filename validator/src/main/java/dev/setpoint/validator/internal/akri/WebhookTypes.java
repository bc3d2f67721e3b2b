package dev.setpoint.validator.internal.akri;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.validator.internal.kubernetes.TypedRule;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import java.util.Set;

/** Akri's webhook reads specs with the Rust types of Kubernetes 1.33, which take less than fabric8's. */
final class WebhookTypes implements TypedRule {
    private static final RuleId TOO_NEW = RuleId.of("field.too-new");
    private static final RuleId BARE_QUANTITY = RuleId.of("quantity.unquoted");

    /** The fields that fabric8 8.0.0 has under PodSpec, JobSpec and ServiceSpec, and 7.3.1, of Kubernetes 1.33, lacks. */
    private static final Set<String> NEWER_FIELDS = Set.of(
            "ClusterTrustBundleProjection.user",
            "ConfigMapVolumeSource.defaultUser",
            "Container.restartPolicyRules",
            "DownwardAPIVolumeFile.user",
            "DownwardAPIVolumeSource.defaultUser",
            "EmptyDirVolumeSource.mode",
            "EnvVarSource.fileKeyRef",
            "EphemeralContainer.restartPolicyRules",
            "GRPCAction.mode",
            "HTTPGetAction.protocol",
            "JobSpec.scheduling",
            "KeyToPath.user",
            "PodSpec.evictionResponders",
            "PodSpec.hostnameOverride",
            "PodSpec.schedulingGroup",
            "ProjectedVolumeSource.defaultUser",
            "SecretVolumeSource.defaultUser",
            "ServiceAccountTokenProjection.user",
            "VolumeMount.bindMountOptions",
            "VolumeProjection.podCertificate");

    @Override
    public void check(Node value, KubernetesType type, Findings findings) {
        if (type.sort() == KubernetesType.Sort.QUANTITY && KubernetesYaml.kindOf(value) == Kind.NUMBER) {
            findings.add(Problem.warning(
                            BARE_QUANTITY,
                            value,
                            "Akri reads a quantity as text, and may refuse the number " + findings.quote(value),
                            "put it in quotes")
                    .fixedBy(Repair.quote(value)));
        }
        for (Node member : value.members()) {
            if (member.hasValue() && NEWER_FIELDS.contains(type.name() + "." + member.name())) {
                findings.error(
                        TOO_NEW,
                        member.key(),
                        Words.quote(member.name()) + " came after Kubernetes 1.33, so Akri refuses it",
                        "remove it");
            }
        }
    }
}
