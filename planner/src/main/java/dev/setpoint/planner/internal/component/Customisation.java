package dev.setpoint.planner.internal.component;

import dev.setpoint.planner.internal.kubernetes.Merger;
import dev.setpoint.planner.internal.kubernetes.Nodes;
import dev.setpoint.planner.internal.kubernetes.Origins;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.component.ImageName;
import dev.setpoint.validator.internal.component.PodFields;
import dev.setpoint.validator.internal.kubernetes.Directives;
import dev.setpoint.validator.internal.kubernetes.KubernetesFormat;
import dev.setpoint.validator.internal.kubernetes.ObjectKind;
import dev.setpoint.validator.internal.kubernetes.PodCompleteness;
import dev.setpoint.validator.internal.kubernetes.Pods;
import dev.setpoint.validator.internal.kubernetes.Regions;
import dev.setpoint.validator.spi.format.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Applies one Component to its workload, as a series of strategic merges, and checks what comes of it. */
final class Customisation {
    private final Node component;
    private final ObjectKind kind;
    private final Findings findings = new Findings();
    private Node workload;

    private Customisation(Node component, Node base) {
        this.component = component;
        this.kind = ObjectKind.meantBy(base).orElseThrow();
        this.workload = base;
    }

    /** Returns the merged workload. Each fault in it is reported in the document that its part came from. */
    static Node apply(Subject component, Subject base) {
        Customisation customisation = new Customisation(component.root(), base.root());
        customisation.merge();
        customisation.check();
        new Origins()
                .add(component.root(), component.findings())
                .add(base.root(), base.findings())
                .passOn(customisation.findings);
        return customisation.workload;
    }

    private void merge() {
        Node spec = component.get("spec");
        if (spec.get("replicas").hasValue()) {
            patch(spec.get("replicas"), "spec", "replicas");
        }
        // One at a time, since a patch that names several containers also sets their order.
        spec.get("managedContainerSpec").items().forEach(this::mergeContainer);
        Node workloadSpec = spec.get("workloadSpec");
        if (workloadSpec.isMapping()) {
            mergePodFields(workloadSpec);
        }
        if (workloadSpec.has(PodFields.ANNOTATIONS)) {
            patch(workloadSpec.get(PodFields.ANNOTATIONS), "spec", "template", "metadata", "annotations");
        }
        // Kubernetes adds a new item as it is written, with the nulls and directives that found nothing to act on.
        workload = Nodes.without(
                workload,
                node -> Regions.contains(component, node)
                        && (Nodes.isNullMember(node) || Directives.isAboutSiblings(node)));
    }

    private void mergeContainer(Node entry) {
        Node container = Pods.containers(Pods.specOf(workload)).stream()
                .filter(each -> each.get("name").text().equals(entry.get("name").text()))
                .findFirst()
                .orElseThrow();
        List<Node> fields = new ArrayList<>();
        for (Node field : entry.members()) {
            boolean isParts = field.name().equals("imageReference");
            if (isParts && field.hasValue()) {
                ImageName image = ImageName.parse(container.get("image").text()).with(field);
                fields.add(Nodes.member("image", field, Nodes.text(image.toString(), field)));
            } else if (!isParts && (field.hasValue() || !field.name().equals("image"))) {
                fields.add(field);
            }
        }
        Node list = Nodes.list(List.of(Nodes.mapping(fields, entry)), entry.parent());
        patch(list, "spec", "template", "spec", container.parent().name());
    }

    private void mergePodFields(Node workloadSpec) {
        Node base = Pods.specOf(workload);
        List<Node> fields = new ArrayList<>();
        for (Node field : workloadSpec.members()) {
            switch (field.name()) {
                case PodFields.ANNOTATIONS -> {}
                case PodFields.ADDITIONAL_CONTAINERS -> fields.addAll(appending(field, base.get("containers")));
                default -> fields.add(Nodes.member(PodFields.inPodSpec(field.name()), field, field));
            }
        }
        // The deprecated twin of `serviceAccountName` must not go on naming the old account.
        if (workloadSpec.has("serviceAccount") && base.has("serviceAccount")) {
            fields.add(workloadSpec.get("serviceAccount"));
        }
        patch(Nodes.mapping(fields, workloadSpec), "spec", "template", "spec");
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
                Nodes.member("containers", additional, additional),
                Nodes.member(Directives.SET_ORDER + "containers", additional, Nodes.list(order, additional)));
    }

    private void patch(Node value, String... path) {
        Node patch = value;
        for (int i = path.length - 1; i >= 0; i--) {
            patch = Nodes.mapping(List.of(Nodes.member(path[i], value, patch)), value);
        }
        workload = new Merger(findings).merge(workload, patch, kind.type());
    }

    private void check() {
        refuseMarkers(workload);
        if (!findings.hasErrors()) {
            KubernetesFormat.checkFields(workload, kind, findings);
            new PodCompleteness(Severity.ERROR).checkObject(workload, findings);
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
}
