package dev.setpoint.planner.internal.component;

import dev.setpoint.planner.internal.kubernetes.ObjectUnits;
import dev.setpoint.planner.internal.render.FormatRenderer;
import dev.setpoint.planner.internal.render.Rendering;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.component.Bases;
import dev.setpoint.validator.internal.component.ComponentFormat;
import dev.setpoint.validator.internal.kubernetes.KubernetesFormat;
import dev.setpoint.validator.internal.kubernetes.KubernetesYaml;
import dev.setpoint.validator.internal.kubernetes.ObjectId;
import dev.setpoint.validator.internal.kubernetes.ObjectKind;
import dev.setpoint.validator.internal.kubernetes.PodCompleteness;
import dev.setpoint.validator.internal.kubernetes.Pods;
import dev.setpoint.validator.internal.kubernetes.SecretValues;
import dev.setpoint.validator.spi.format.Subject;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Renders plain Kubernetes objects, each workload as its Component makes it. */
public final class ComponentRenderer implements FormatRenderer.Together {
    /** What others refer to comes first. Kinds that are not listed keep their order, between config and workloads. */
    private static final List<String> FIRST = List.of("Namespace", "ServiceAccount", "ConfigMap", "Secret");

    @Override
    public boolean takes(Subject subject) {
        return subject.format() instanceof ComponentFormat || subject.format() instanceof KubernetesFormat;
    }

    @Override
    public void render(List<Subject> subjects, Rendering out) {
        List<Subject> components = subjects.stream()
                .filter(subject -> subject.format() instanceof ComponentFormat)
                .toList();
        List<Subject> objects = subjects.stream()
                .filter(subject -> subject.format() instanceof KubernetesFormat)
                .sorted(Comparator.comparingInt(ComponentRenderer::installRank))
                .toList();
        Map<Subject, Subject> componentOf = new Bases(objects).assign(components);
        ConfigReferences config = new ConfigReferences(objects);
        for (Subject object : objects) {
            Subject component = componentOf.get(object);
            Node finished = finish(object, component);
            ObjectNode content = KubernetesYaml.toObject(finished);
            if (component != null && !component.findings().hasErrors()) {
                ConfigDigest.annotate(content, ConfigDigest.of(config.of(finished)));
            }
            ObjectUnits.add(
                    content, secretPointers(object.root()), object.root().at("metadata", "name"), out);
        }
    }

    /** Returns an object as it will be applied, and reports what is wrong with its Pod. */
    public static Node finish(Subject object, @Nullable Subject component) {
        if (component != null) {
            return Customisation.apply(component, object);
        }
        new PodCompleteness(Severity.ERROR).checkObject(object.root(), object.findings());
        return object.root();
    }

    private static List<String> secretPointers(Node object) {
        return ObjectKind.meantBy(object).orElseThrow().isSecret()
                ? SecretValues.in(object).stream().map(Node::pointer).toList()
                : List.of();
    }

    private static int installRank(Subject object) {
        int first = FIRST.indexOf(ObjectId.of(object.root()).kind());
        return first >= 0 ? first : FIRST.size() + (Pods.specOf(object.root()).exists() ? 1 : 0);
    }
}
