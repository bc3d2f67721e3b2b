package dev.setpoint.validator.internal.component;

import dev.setpoint.model.component.Component;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.pattern.Match;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.generated.component.ComponentValidator;
import dev.setpoint.validator.internal.kubernetes.CustomKind;
import dev.setpoint.validator.internal.kubernetes.CustomResources;
import dev.setpoint.validator.internal.kubernetes.KubernetesFormat;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The Component document. Within a set, it is also checked against the workload that it customises. */
public final class ComponentFormat implements Format {
    private static final CustomKind KIND =
            new CustomKind("setpoint.dev/v1alpha1", "Component", Set.of("workloadSpec", "managedContainerSpec"));

    @Override
    public Match match(Node root) {
        return CustomKind.likeliest(root, List.of(KIND), kind -> kind)
                .map(kind -> kind.match(root))
                .orElse(Match.NONE);
    }

    @Override
    public void check(Subject subject) {
        Node spec = subject.root().get("spec");
        CompiledSchema schema = CompiledSchema.of(new ComponentValidator().schema());
        CustomResources.check(subject, schema, PodFields.in(spec), PodFields.MIXUPS);
        PodFields.check(spec, subject.findings());
        Node pod = spec.get("workloadSpec");
        Stream.of(spec.get("managedContainerSpec"), pod.get("initContainers"), pod.get(PodFields.ADDITIONAL_CONTAINERS))
                .flatMap(containers -> containers.items().stream())
                .forEach(container -> Images.checkWhole(container.get("image"), subject.findings()));
    }

    @Override
    public boolean refersTo(Subject other) {
        return other.format() instanceof KubernetesFormat;
    }

    @Override
    public void checkTogether(List<Subject> subjects, List<ParsedDocument> unparsed) {
        new BaseWorkloads(subjects).assign(componentsOf(subjects)).forEach((base, component) -> BaseFit.check(component, base));
    }

    @Override
    public void checkComplete(List<Subject> subjects) {
        new BaseWorkloads(subjects).checkComplete(componentsOf(subjects));
    }

    @Override
    public Checked<?> bind(Node root) {
        return KubernetesYaml.bind(root, modelClass(root), new Findings());
    }

    @Override
    public Class<?> modelClass(Node root) {
        return Component.class;
    }

    private List<Subject> componentsOf(List<Subject> subjects) {
        return subjects.stream().filter(subject -> !refersTo(subject)).toList();
    }
}
