package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.KubernetesType.Sort;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * Derives a value as the API server holds it once it is decoded. Scalars are those of YAML 1.1, a quantity is text, and
 * a field that is null, empty text or an empty list is absent, because Go cannot tell the two apart.
 */
final class DecodedValues {
    /** Go holds these by pointer, or as a number or a name, so empty text is a value, and one that is refused. */
    private static final Set<String> KEPT_WHEN_EMPTY = Set.of(
            "completionMode",
            "fsGroupChangePolicy",
            "internalTrafficPolicy",
            "ipFamilyPolicy",
            "managedBy",
            "maxSurge",
            "maxUnavailable",
            "mountPropagation",
            "nodeAffinityPolicy",
            "nodeTaintsPolicy",
            "podReplacementPolicy",
            "preemptionPolicy",
            "recursiveReadOnly",
            "runtimeClassName",
            "supplementalGroupsPolicy",
            "timeZone",
            "trafficDistribution",
            "volumeMode",
            "appProtocol",
            "loadBalancerClass",
            "localhostProfile",
            "procMount",
            "seLinuxChangePolicy");

    private DecodedValues() {}

    static Node of(Node value, KubernetesType type) {
        if (value.isScalar()) {
            return scalar(value, type);
        }
        List<Node> children = new ArrayList<>();
        for (Node child : value.children()) {
            if (value.isList()) {
                children.add(of(child, type.element()));
            } else if (type.sort() == Sort.MAP) {
                children.add(Derive.member(
                        child, child.hasValue() ? of(child, type.element()) : zero(child, type.element())));
            } else if (!isUnset(child)) {
                children.add(Derive.member(
                        child,
                        type.field(child.name())
                                .map(field -> of(child, field))
                                .orElseGet(() -> Derive.text("", child))));
            }
        }
        return value.derive(value.kind(), value.style(), "", children);
    }

    private static Node scalar(Node written, KubernetesType type) {
        JsonNode value = KubernetesYaml.toJson(written);
        if (value.isString() || type.sort() == Sort.QUANTITY) {
            return Derive.text(value.asString(), written);
        }
        return Derive.scalar(
                value.isBoolean() ? Kind.BOOLEAN : Kind.NUMBER, Node.Style.PLAIN, value.asString(), written);
    }

    private static Node zero(Node written, KubernetesType type) {
        return Derive.text(type.sort() == Sort.QUANTITY ? "0" : "", written);
    }

    private static boolean isUnset(Node field) {
        return !field.hasValue()
                || (field.isList() && field.items().isEmpty())
                || (field.isString() && field.text().isEmpty() && !KEPT_WHEN_EMPTY.contains(field.name()));
    }
}
