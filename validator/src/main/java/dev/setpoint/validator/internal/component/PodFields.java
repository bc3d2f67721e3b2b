package dev.setpoint.validator.internal.component;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.DistinctNames;
import dev.setpoint.validator.internal.kubernetes.ExclusiveFields;
import dev.setpoint.validator.internal.kubernetes.Mixup;
import dev.setpoint.validator.internal.kubernetes.PatchStrategy;
import dev.setpoint.validator.internal.kubernetes.PatchSyntax;
import dev.setpoint.validator.internal.kubernetes.Quantities;
import dev.setpoint.validator.internal.kubernetes.ServerCheck;
import dev.setpoint.validator.internal.kubernetes.TypeCheck;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.names.component.ComponentFields;
import dev.setpoint.validator.spi.names.component.ComponentSpecFields;
import dev.setpoint.validator.spi.names.component.ManagedContainerSpecFields;
import dev.setpoint.validator.spi.names.component.WorkloadSpecFields;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says where the fields of a Component go in a Pod, and checks each as a patch of the Kubernetes type there. */
public final class PodFields {
    private static final String POD = "/spec/" + ComponentSpecFields.WORKLOAD_SPEC + "/";

    /** Where a Component differs from the PodSpec, or the Helm values, that it is often written from. */
    static final List<Mixup> MIXUPS = List.of(
            Mixup.structured(
                    "/spec/" + ComponentSpecFields.MANAGED_CONTAINER_SPEC + "/*/" + ManagedContainerSpecFields.IMAGE,
                    "give the parts of an image under `imageReference`"),
            Mixup.renamed(POD + "annotations", WorkloadSpecFields.POD_ANNOTATIONS),
            Mixup.renamed(POD + "securityContext", WorkloadSpecFields.POD_SECURITY_CONTEXT),
            Mixup.renamed(POD + "dnsConfig", WorkloadSpecFields.POD_DNS_CONFIG),
            Mixup.renamed(POD + "serviceAccountName", WorkloadSpecFields.SERVICE_ACCOUNT),
            new Mixup(
                    POD + "containers",
                    "",
                    "change the base's under `spec.managedContainerSpec`, and add others under `additionalContainers`"));

    private PodFields() {}

    /** Returns the PodSpec's name for a field of {@code workloadSpec}. */
    public static String inPodSpec(String field) {
        return switch (field) {
            case WorkloadSpecFields.ADDITIONAL_CONTAINERS -> "containers";
            case WorkloadSpecFields.POD_SECURITY_CONTEXT -> "securityContext";
            case WorkloadSpecFields.POD_DNS_CONFIG -> "dnsConfig";
            case WorkloadSpecFields.SERVICE_ACCOUNT -> "serviceAccountName";
            default -> field;
        };
    }

    /** Returns the fields that hold more than a scalar, and go to Kubernetes as they are. */
    static List<Node> in(Node spec) {
        return allIn(spec)
                .filter(field -> !field.isScalar() && !field.name().equals(ManagedContainerSpecFields.IMAGE_REFERENCE))
                .toList();
    }

    /** Returns the Kubernetes type of a field of {@code workloadSpec} or of a managed container, if it goes there as it is. */
    public static Optional<KubernetesType> typeOf(Node field) {
        return in(field.root().get(ComponentFields.SPEC)).contains(field)
                ? FieldPatch.of(field).type()
                : Optional.empty();
    }

    static void check(Node spec, Findings findings) {
        allIn(spec).forEach(field -> check(FieldPatch.of(field), findings));
        // A merge would fold two additions of one name into one.
        new DistinctNames().check(additionalContainers(spec), "container", findings);
    }

    static List<Node> additionalContainers(Node spec) {
        return spec.at(ComponentSpecFields.WORKLOAD_SPEC, WorkloadSpecFields.ADDITIONAL_CONTAINERS)
                .items();
    }

    private static Stream<Node> allIn(Node spec) {
        return Stream.concat(
                        Stream.of(spec.get(ComponentSpecFields.WORKLOAD_SPEC)),
                        spec.get(ComponentSpecFields.MANAGED_CONTAINER_SPEC).items().stream())
                .flatMap(owner -> owner.members().stream());
    }

    private static void check(FieldPatch patch, Findings findings) {
        Node field = patch.field;
        if (patch.type().isPresent() && !findings.hasErrorAt(field.key())) {
            TypeCheck.ofPatches(findings, new PatchSyntax(), new ExclusiveFields(), new Quantities())
                    .check(field, patch.type().get());
            PatchSyntax.checkItems(field, PatchStrategy.of(patch.owner, patch.name), findings);
            ServerCheck.checkPatch(patch.tree(), patch.owner, findings);
        }
    }

    /** A field of a Component as a patch of the Kubernetes type that has it, where it may have another name. */
    record FieldPatch(Node field, KubernetesType owner, String name) {
        static FieldPatch of(Node field) {
            if (!field.parent().name().equals(ComponentSpecFields.WORKLOAD_SPEC)) {
                return new FieldPatch(field, KubernetesType.of(Container.class), field.name());
            }
            return field.name().equals(WorkloadSpecFields.POD_ANNOTATIONS)
                    ? new FieldPatch(
                            field, KubernetesType.of(PodTemplateSpec.class).at("metadata"), "annotations")
                    : new FieldPatch(field, KubernetesType.of(PodSpec.class), inPodSpec(field.name()));
        }

        Optional<KubernetesType> type() {
            return owner.field(name);
        }

        Node tree() {
            return Derive.mapping(List.of(Derive.member(name, field, field)), field.parent());
        }
    }
}
