package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import java.util.List;
import java.util.Set;

/** Of some fields Kubernetes takes only one. A merge is the usual way to end up with two. */
public final class ExclusiveFields implements TypedRule {

    @Override
    public void check(Node value, KubernetesType type, Findings findings) {
        Choice choice = switch (type.name()) {
            case "Volume", "VolumeProjection" -> new Choice("volume", type.fieldNames());
            case "EnvVar", "EnvVarSource" -> new Choice("variable", type.fieldNames());
            case "EnvFromSource" -> new Choice("`envFrom` item", Set.of("configMapRef", "secretRef"));
            case "Probe" -> new Choice("probe", Set.of("exec", "httpGet", "tcpSocket", "grpc"));
            case "LifecycleHandler" -> new Choice("hook", type.fieldNames());
            default -> null;
        };
        if (choice == null) {
            return;
        }
        List<Node> given = value.members().stream()
                .filter(member -> !member.name().equals("name") && choice.fields.contains(member.name()))
                .filter(member -> member.hasValue()
                        && !(member.isString() && member.text().isEmpty()))
                .toList();
        if (given.size() < 2) {
            return;
        }
        String owner = value.get("name")
                .scalarText()
                .map(name -> " " + Words.quote(name))
                .orElse("");
        findings.error(
                CommonRules.VALUE_UNION,
                given.get(1).key(),
                "the " + choice.noun + owner + " has "
                        + Words.allOf(given.stream().map(Node::name).toList()) + ", and Kubernetes takes only one",
                "keep one; where the other comes from a base, remove it with `"
                        + given.get(0).name() + ": null`");
    }

    private record Choice(String noun, Set<String> fields) {}
}
