package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;

/** A rule for Kubernetes values, which {@link TypeCheck} shows every value that is written as its type requires. */
public interface TypedRule {
    void check(Node value, KubernetesType type, Findings findings);
}
