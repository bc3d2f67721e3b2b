package dev.setpoint.planner.internal.component;

import dev.setpoint.planner.internal.kubernetes.FixedFields;
import dev.setpoint.planner.internal.kubernetes.ObjectUnits;
import dev.setpoint.planner.internal.render.FormatRenderer;
import dev.setpoint.planner.internal.render.Rendering;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.component.ComponentSet;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import java.util.Comparator;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Renders plain Kubernetes objects, each workload as its Component makes it. */
public final class ComponentRenderer implements FormatRenderer.Together {
    /** What others refer to comes first. Kinds that are not listed keep their order, between config and workloads. */
    private static final List<String> FIRST = List.of("Namespace", "ServiceAccount", "ConfigMap", "Secret");

    @Override
    public boolean takes(Subject subject) {
        return ComponentSet.isComponent(subject) || ComponentSet.isPlainObject(subject);
    }

    @Override
    public void render(List<Subject> subjects, Rendering out) {

        List<Subject> objects = subjects.stream()
                .filter(ComponentSet::isPlainObject)
                .sorted(Comparator.comparingInt(ComponentRenderer::installRank))
                .toList();
        ComponentSet set = ComponentSet.of(subjects);
        ConfigReferences config = new ConfigReferences(objects);
        for (Subject object : objects) {
            Node finished = set.finish(object);
            ObjectNode content = KubernetesYaml.toObject(finished);
            if (set.componentOf(object).isPresent()) {

                ConfigDigest.annotate(content, ConfigDigest.of(config.of(finished)));
            }
            ObjectUnits.add(
                    content,
                    secretPointers(object.root()),
                    FixedFields.ofApplied(finished),
                    ObjectId.nameOf(object.root()),
                    out);
        }
    }

    private static List<String> secretPointers(Node object) {
        return new KubernetesObject(object)
                .secretsIn(object).stream().map(Node::pointer).toList();
    }

    private static int installRank(Subject object) {
        int first = FIRST.indexOf(ObjectId.of(object.root()).kind());
        return first >= 0
                ? first
                : FIRST.size() + (new KubernetesObject(object.root()).podSpec().exists() ? 1 : 0);
    }
}
