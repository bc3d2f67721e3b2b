package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** No two containers of a Pod have one name, and no two volumes. */
public final class DistinctNames implements TypedRule {
    public static final RuleId REPEATED = RuleId.of("pod.duplicate-name");

    @Override
    public void check(Node value, KubernetesType type, Findings findings) {
        if (type.name().equals("PodSpec")) {
            check(Pods.containers(value), "container", findings);
            check(value.get("volumes").items(), "volume", findings);
        }
    }

    public void check(List<Node> named, String noun, Findings findings) {
        Set<String> taken = new HashSet<>();
        for (Node item : named) {
            Node name = item.get("name");
            if (name.isString() && !taken.add(name.text())) {
                findings.error(
                        REPEATED,
                        name,
                        "the Pod already has a " + noun + " named " + findings.quote(name),
                        "give each " + noun + " a name of its own");
            }
        }
    }
}
