package dev.setpoint.validator.internal.component;

import dev.setpoint.model.component.Component;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.pattern.Match;
import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.CustomKind;
import dev.setpoint.validator.internal.kubernetes.CustomResources;
import dev.setpoint.validator.internal.kubernetes.KubernetesFormat;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import dev.setpoint.validator.spi.names.SchemaIndex;
import dev.setpoint.validator.spi.names.component.ComponentFields;
import dev.setpoint.validator.spi.names.component.ComponentSpecFields;
import dev.setpoint.validator.spi.names.component.ManagedContainerSpecFields;
import dev.setpoint.validator.spi.names.component.WorkloadSpecFields;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The Component document. It is also checked against the workload that it customises, if its file or its set has that. */
public final class ComponentFormat implements Format {
    private static final CustomKind KIND = new CustomKind(
            ComponentFields.API_VERSION_VALUE,
            ComponentFields.KIND_VALUE,
            Set.of(ComponentSpecFields.WORKLOAD_SPEC, ComponentSpecFields.MANAGED_CONTAINER_SPEC));

    @Override
    public Match match(Node root) {
        return CustomKind.likeliest(root, List.of(KIND), kind -> kind)
                .map(kind -> kind.match(root))
                .orElse(Match.NONE);
    }

    @Override
    public void check(Subject subject) {
        Node spec = subject.root().get(ComponentFields.SPEC);
        CompiledSchema schema = CompiledSchema.of(SchemaIndex.COMPONENT_COMPONENT.schema());
        CustomResources.check(subject, schema, PodFields.in(spec), PodFields.MIXUPS);
        PodFields.check(spec, subject.findings());
        Node pod = spec.get(ComponentSpecFields.WORKLOAD_SPEC);
        Stream.of(
                        spec.get(ComponentSpecFields.MANAGED_CONTAINER_SPEC),
                        pod.get(WorkloadSpecFields.INIT_CONTAINERS),
                        pod.get(WorkloadSpecFields.ADDITIONAL_CONTAINERS))
                .flatMap(containers -> containers.items().stream())
                .forEach(container ->
                        Images.checkWhole(container.get(ManagedContainerSpecFields.IMAGE), subject.findings()));
    }

    @Override
    public boolean refersTo(Format other) {
        return other instanceof KubernetesFormat;
    }

    @Override
    public void checkAlone(List<Subject> subjects) {
        List<Subject> components = componentsOf(subjects);
        Map<Subject, Subject> componentOf = new BaseWorkloads(subjects).assign(components);
        for (Subject object : subjects) {
            if (refersTo(object.format())) {
                Customisation.check(object, componentOf.get(object), true);
            }
        }
        Set<Subject> merged = Set.copyOf(componentOf.values());
        components.stream().filter(component -> !merged.contains(component)).forEach(LoneComponent::check);
    }

    @Override
    public void checkTogether(List<Subject> subjects, Unparsed unparsed) {
        BaseWorkloads bases = new BaseWorkloads(subjects);
        List<Subject> components = componentsOf(subjects);
        Map<Subject, Subject> componentOf = bases.assign(components);
        bases.checkComplete(components, unparsed);
        for (Subject object : subjects) {
            if (refersTo(object.format())) {
                // A Component that found no workload, or that could not be read, may be meant for this one.
                boolean mayHaveOne = componentOf.size() < components.size()
                        || unparsed.mayHold(ObjectId.of(object.root()).name());
                Customisation.check(object, componentOf.get(object), mayHaveOne);
            }
        }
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
        return subjects.stream().filter(subject -> !refersTo(subject.format())).toList();
    }
}
