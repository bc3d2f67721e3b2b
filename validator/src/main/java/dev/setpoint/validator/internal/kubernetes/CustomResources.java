package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.check.Violation;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.names.kubernetes.ObjectMetaFields;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The schema check of a document that kubectl will read. */
public final class CustomResources {
    private CustomResources() {}

    /** The {@code embedded} nodes hold Kubernetes values, whose scalars are left to the caller's {@link TypeCheck}. */
    public static void check(Subject subject, CompiledSchema schema, Collection<Node> embedded, List<Mixup> mixups) {
        Findings findings = subject.findings();
        Set<Node> leftAlone = new HashSet<>(embedded);
        schema.check(
                subject.root(),
                findings,
                violation -> violation.kind() == Violation.Kind.AMBIGUOUS_SCALAR
                        ? judgeScalar(violation, leftAlone)
                        : Mixup.explain(violation, mixups));
        for (String field : List.of(ObjectMetaFields.OWNER_REFERENCES, ObjectMetaFields.MANAGED_FIELDS)) {
            Node list = subject.root().at("metadata", field);
            if (!list.items().isEmpty()) {
                TypeCheck.ofValues(findings)
                        .check(list, KubernetesType.of(ObjectMeta.class).at(field));
            }
        }
    }

    /** Which reader counts is not in doubt here: to kubectl, {@code 0644} is octal and {@code no} is not text. */
    private static @Nullable Problem judgeScalar(Violation violation, Set<Node> embedded) {
        Node node = violation.node();
        if (node.isKey()) {
            return violation.problem();
        }
        for (Node outer = node; outer.exists(); outer = outer.parent()) {
            if (embedded.contains(outer)) {
                return null;
            }
        }
        return violation.keepsText() && KubernetesYaml.kindOf(node) != Kind.STRING
                ? violation.problem().withSeverity(Severity.ERROR)
                : violation.problem();
    }
}
