package dev.setpoint.validator.internal.component;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.Directives;
import dev.setpoint.validator.internal.kubernetes.PatchStrategy;
import dev.setpoint.validator.internal.kubernetes.PodCompleteness;
import dev.setpoint.validator.internal.kubernetes.ServerCheck;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.names.component.ComponentFields;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/**
 * Judges a Component whose workload is not at hand. A fault in a part that a merge takes over whole is an error. Any
 * other gets a warning, since the workload may have what is missing.
 */
final class LoneComponent {
    private static final RuleId NEEDS_BASE = RuleId.of("component.needs-base");

    private final Findings findings;
    private final Set<Node> wholeParts = new HashSet<>();

    private LoneComponent(Findings findings) {
        this.findings = findings;
    }

    static void check(Subject component) {
        Node spec = component.root().get(ComponentFields.SPEC);
        if (component.findings().hasErrors()) {
            return;
        }
        LoneComponent lone = new LoneComponent(component.findings());
        for (Node added : PodFields.additionalContainers(spec)) {
            if (added.isMapping() && !added.has(Directives.PATCH)) {
                lone.wholeParts.add(added);
                PodCompleteness.checkContainer(added, component.findings());
            }
        }
        PodFields.in(spec).stream()
                .map(PodFields.FieldPatch::of)
                .filter(patch -> patch.type().isPresent())
                .forEach(patch -> lone.check(patch.tree(), patch.owner()));
    }

    private void check(Node patch, KubernetesType type) {
        findWholeParts(patch, type);
        for (Problem problem : ServerCheck.ofPatchAlone(patch, type, findings)) {
            Node part = Objects.requireNonNull(problem.place().node());
            while (part.exists() && !wholeParts.contains(part.origin())) {
                part = part.parent();
            }
            findings.add(
                    part.exists()
                            ? problem
                            : Problem.warning(
                                    NEEDS_BASE,
                                    problem.place(),
                                    "unless the base makes up for it, " + problem.message(),
                                    "mend it here, or check the Component together with its workload"));
        }
    }

    private void findWholeParts(Node value, KubernetesType type) {
        value.items().forEach(item -> findWholeParts(item, type.element()));
        for (Node member : value.members()) {
            if (member.isList() && PatchStrategy.of(type, member.name()).sort() != PatchStrategy.Sort.MERGE) {
                member.items().forEach(item -> wholeParts.add(item.origin()));
            } else {
                type.field(member.name()).ifPresent(inner -> findWholeParts(member, inner));
            }
        }
    }
}
