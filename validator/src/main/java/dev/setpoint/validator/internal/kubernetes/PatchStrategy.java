package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.validator.spi.kubernetes.KubernetesType;

/** How a strategic merge patch combines a field with the base's, which fabric8's classes do not say. */
public record PatchStrategy(Sort sort, String mergeKey) {
    private static final PatchStrategy PLAIN = new PatchStrategy(Sort.PLAIN, "");
    private static final PatchStrategy AS_SET = new PatchStrategy(Sort.MERGE, "");

    /** The ways to combine. */
    public enum Sort {
        /** A mapping merges, and a list is replaced. */
        PLAIN,
        /** A list merges by its key or, having none, as a set of scalars. */
        MERGE,
        /** Even a mapping is replaced. */
        REPLACE
    }

    public static PatchStrategy of(KubernetesType owner, String field) {
        String type = owner.name().equals("EphemeralContainer") ? "Container" : owner.name();
        if (field.equals("conditions") && (type.endsWith("Status") || type.endsWith(".status"))) {
            return byKey("type");
        }
        return switch (type + "." + field) {
            case "ObjectMeta.finalizers", "NodeSpec.podCIDRs" -> AS_SET;
            case "ObjectMeta.ownerReferences" -> byKey("uid");
            case "PodSpec.containers",
                    "PodSpec.initContainers",
                    "PodSpec.ephemeralContainers",
                    "PodSpec.imagePullSecrets",
                    "PodSpec.schedulingGates",
                    "PodSpec.volumes",
                    "PodSpec.resourceClaims",
                    "PodStatus.resourceClaimStatuses",
                    "Container.env",
                    "ServiceAccount.secrets",
                    "MutatingWebhookConfiguration.webhooks",
                    "MutatingWebhookConfiguration.webhooks.matchConditions",
                    "ValidatingWebhookConfiguration.webhooks",
                    "ValidatingWebhookConfiguration.webhooks.matchConditions" -> byKey("name");
            case "PodSpec.hostAliases", "PodStatus.podIPs", "PodStatus.hostIPs" -> byKey("ip");
            case "PodSpec.topologySpreadConstraints" -> byKey("topologyKey");
            case "Container.ports" -> byKey("containerPort");
            case "Container.volumeMounts" -> byKey("mountPath");
            case "Container.volumeDevices" -> byKey("devicePath");
            case "ServiceSpec.ports" -> byKey("port");
            case "NodeStatus.addresses" -> byKey("type");
            case "PodDisruptionBudget.spec.selector" -> new PatchStrategy(Sort.REPLACE, "");
            default -> PLAIN;
        };
    }

    private static PatchStrategy byKey(String mergeKey) {
        return new PatchStrategy(Sort.MERGE, mergeKey);
    }
}
