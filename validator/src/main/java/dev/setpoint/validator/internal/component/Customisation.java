package dev.setpoint.validator.internal.component;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.Directives;
import dev.setpoint.validator.internal.kubernetes.KubernetesFormat;
import dev.setpoint.validator.internal.kubernetes.MappingMerger;
import dev.setpoint.validator.internal.kubernetes.PodCompleteness;
import dev.setpoint.validator.internal.kubernetes.Pods;
import dev.setpoint.validator.internal.kubernetes.ServerCheck;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.ObjectKind;
import dev.setpoint.validator.spi.names.component.ComponentFields;
import dev.setpoint.validator.spi.names.component.ComponentSpecFields;
import dev.setpoint.validator.spi.names.component.ManagedContainerSpecFields;
import dev.setpoint.validator.spi.names.component.WorkloadSpecFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies one Component to its workload, as a series of strategic merges, and checks what comes of it. */
public final class Customisation {
    private final Node component;
    private final ObjectKind kind;
    private final Findings findings = new Findings();
    private Node workload;

    private Customisation(Node component, Node base) {
        this.component = component;
        this.kind = ObjectKind.meantBy(base).orElseThrow();
        this.workload = base;
    }

    /** Returns the merged workload, for a pair that has passed {@link #check}. */
    public static Node apply(Node component, Node base) {
        Customisation customisation = new Customisation(component, base);
        customisation.merge();
        return customisation.workload;
    }

    /**
     * Checks a workload as it will be applied, and does nothing for another object.
     *
     * @param mayHaveOne whether a workload without a Component may only seem to have none
     */
    public static void check(Subject base, @Nullable Subject component, boolean mayHaveOne) {
        if (component == null) {
            if (new KubernetesObject(base.root()).isWorkload()) {
                KubernetesFormat.checkValues(base, !mayHaveOne);
            }
            return;
        }
        BaseFit.check(component, base);
        if (component.findings().hasErrors() || base.findings().hasErrors()) {
            return;
        }
        Customisation customisation = new Customisation(component.root(), base.root());
        customisation.merge();
        customisation.checkResult(base.root());
        for (Problem problem : customisation.findings.problems()) {
            boolean isOwn = customisation.isFromComponent(
                    Objects.requireNonNull(problem.place().node()));
            (isOwn ? component : base).findings().add(problem);
        }
    }

    private void merge() {
        Node spec = component.get(ComponentFields.SPEC);
        if (spec.get(ComponentSpecFields.REPLICAS).hasValue()) {
            patch(spec.get(ComponentSpecFields.REPLICAS), "spec", "replicas");
        }
        mergeContainers(spec.get(ComponentSpecFields.MANAGED_CONTAINER_SPEC).items());
        Node workloadSpec = spec.get(ComponentSpecFields.WORKLOAD_SPEC);
        if (workloadSpec.isMapping()) {
            mergePodFields(workloadSpec);
        }
        if (workloadSpec.has(WorkloadSpecFields.POD_ANNOTATIONS)) {
            patch(workloadSpec.get(WorkloadSpecFields.POD_ANNOTATIONS), "spec", "template", "metadata", "annotations");
        }
        // Kubernetes adds a new item as it is written, with the nulls and directives that found nothing to act on.
        workload = Derive.without(
                workload,
                node -> isFromComponent(node)
                        && (MappingMerger.isNullMember(node) || Directives.isAboutSiblings(node)));
    }

    /** Each is merged on its own, since a patch that names several containers also sets their order. */
    private void mergeContainers(List<Node> entries) {
        Map<String, Node> entryByName = new HashMap<>();
        entries.forEach(entry ->
                entryByName.put(entry.get(ManagedContainerSpecFields.NAME).text(), entry));
        MappingMerger merger = new MappingMerger(findings);
        KubernetesType type =
                kind.type().at("spec", "template", "spec", "containers").element();
        TreeEdit edit = new TreeEdit(workload);
        for (Node container : Pods.containers(new KubernetesObject(workload).podSpec())) {
            Node entry = entryByName.get(container.get("name").text());
            if (entry != null) {
                edit.replace(container, merger.merge(container, patchOf(entry, container), type));
            }
        }
        workload = edit.result();
    }

    private static Node patchOf(Node entry, Node container) {
        List<Node> fields = new ArrayList<>();
        for (Node field : entry.members()) {
            boolean isParts = field.name().equals(ManagedContainerSpecFields.IMAGE_REFERENCE);
            if (isParts && field.hasValue()) {
                ImageName image = ImageName.parse(container.get("image").text()).with(field);
                fields.add(Derive.member("image", field, Derive.text(image.toString(), field)));
            } else if (!isParts && (field.hasValue() || !field.name().equals(ManagedContainerSpecFields.IMAGE))) {
                fields.add(field);
            }
        }
        return Derive.mapping(fields, entry);
    }

    private void mergePodFields(Node workloadSpec) {
        Node base = new KubernetesObject(workload).podSpec();
        List<Node> fields = new ArrayList<>();
        for (Node field : workloadSpec.members()) {
            switch (field.name()) {
                case WorkloadSpecFields.POD_ANNOTATIONS -> {}
                case WorkloadSpecFields.ADDITIONAL_CONTAINERS ->
                    fields.addAll(appending(field, base.get("containers")));
                default -> fields.add(Derive.member(PodFields.inPodSpec(field.name()), field, field));
            }
        }
        // The deprecated twin of `serviceAccountName` must not go on naming the old account.
        if (workloadSpec.has(WorkloadSpecFields.SERVICE_ACCOUNT) && base.has("serviceAccount")) {
            fields.add(workloadSpec.get(WorkloadSpecFields.SERVICE_ACCOUNT));
        }
        patch(Derive.mapping(fields, workloadSpec), "spec", "template", "spec");
    }

    /** A plain merge would put a sidecar first, where kubectl takes it for the Pod's main container. */
    private static List<Node> appending(Node additional, Node existing) {
        if (additional.items().isEmpty()) {
            return List.of();
        }
        List<Node> order = Stream.concat(existing.items().stream(), additional.items().stream())
                .filter(container -> container.has("name"))
                .toList();
        return List.of(
                Derive.member("containers", additional, additional),
                Derive.member(Directives.SET_ORDER + "containers", additional, Derive.list(order, additional)));
    }

    private void patch(Node value, String... path) {
        Node patch = value;
        for (int i = path.length - 1; i >= 0; i--) {
            patch = Derive.mapping(List.of(Derive.member(path[i], value, patch)), value);
        }
        workload = new MappingMerger(findings).merge(workload, patch, kind.type());
    }

    private void checkResult(Node base) {
        refuseMarkers(workload);
        if (!findings.hasErrors()) {
            KubernetesFormat.checkFields(workload, kind, findings);
            List<Problem> refusals = ServerCheck.of(workload, kind, findings);
            if (!refusals.isEmpty()) {
                findings.addAll(
                        new Blame(this::isFromComponent, ServerCheck.of(base, kind, new Findings())).assign(refusals));
            }
            PodCompleteness.checkObject(workload, findings);
        }
    }

    private void refuseMarkers(Node node) {
        if (node.has(Directives.PATCH)) {
            Directives.refuse(
                    node.get(Directives.PATCH),
                    "`$patch` has nothing to act on, since the base lacks the item that it is in",
                    "remove it, or give the item the name of one in the base",
                    findings);
        }
        node.children().forEach(this::refuseMarkers);
    }

    private boolean isFromComponent(Node node) {
        return node.origin().root().equals(component.root());
    }
}
