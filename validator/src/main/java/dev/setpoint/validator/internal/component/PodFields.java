package dev.setpoint.validator.internal.component;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.DistinctNames;
import dev.setpoint.validator.internal.kubernetes.ExclusiveFields;
import dev.setpoint.validator.internal.kubernetes.Mixup;
import dev.setpoint.validator.internal.kubernetes.PatchStrategy;
import dev.setpoint.validator.internal.kubernetes.PatchSyntax;
import dev.setpoint.validator.internal.kubernetes.Quantities;
import dev.setpoint.validator.internal.kubernetes.TypeCheck;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says where the fields of a Component go in a Pod, and checks each as a patch of the Kubernetes type there. */
public final class PodFields {
    public static final String ANNOTATIONS = "podAnnotations";
    public static final String ADDITIONAL_CONTAINERS = "additionalContainers";

    /** Where a Component differs from the PodSpec, or the Helm values, that it is often written from. */
    static final List<Mixup> MIXUPS = List.of(
            Mixup.structured("/spec/managedContainerSpec/*/image", "give the parts of an image under `imageReference`"),
            Mixup.renamed("/spec/workloadSpec/annotations", ANNOTATIONS),
            Mixup.renamed("/spec/workloadSpec/securityContext", "podSecurityContext"),
            Mixup.renamed("/spec/workloadSpec/dnsConfig", "podDnsConfig"),
            Mixup.renamed("/spec/workloadSpec/serviceAccountName", "serviceAccount"),
            new Mixup(
                    "/spec/workloadSpec/containers",
                    "",
                    "change the base's under `spec.managedContainerSpec`, and add others under `additionalContainers`"));

    private PodFields() {}

    /** Returns the PodSpec's name for a field of {@code workloadSpec}. */
    public static String inPodSpec(String field) {
        return switch (field) {
            case ADDITIONAL_CONTAINERS -> "containers";
            case "podSecurityContext" -> "securityContext";
            case "podDnsConfig" -> "dnsConfig";
            case "serviceAccount" -> "serviceAccountName";
            default -> field;
        };
    }

    /** Returns the fields that hold more than a scalar, and go to Kubernetes as they are. */
    static List<Node> in(Node spec) {
        return Stream.concat(Stream.of(spec.get("workloadSpec")), spec.get("managedContainerSpec").items().stream())
                .flatMap(owner -> owner.members().stream())
                .filter(field -> !field.isScalar() && !field.name().equals("imageReference"))
                .toList();
    }

    static void check(Node spec, Findings findings) {
        for (Node field : spec.get("workloadSpec").members()) {
            if (field.name().equals(ANNOTATIONS)) {
                check(field, KubernetesType.of(PodTemplateSpec.class).at("metadata"), "annotations", findings);
            } else {
                check(field, KubernetesType.of(PodSpec.class), inPodSpec(field.name()), findings);
            }
        }
        // A merge would fold two additions of one name into one.
        DistinctNames distinct = new DistinctNames(Severity.ERROR);
        distinct.check(spec.at("workloadSpec", ADDITIONAL_CONTAINERS).items(), "container", findings);
        for (Node entry : spec.get("managedContainerSpec").items()) {
            entry.members().forEach(field -> check(field, KubernetesType.of(Container.class), field.name(), findings));
        }
    }

    private static void check(Node field, KubernetesType owner, String name, Findings findings) {
        Optional<KubernetesType> type = owner.field(name);
        if (type.isPresent() && !findings.hasErrorAt(field.key())) {
            Severity error = Severity.ERROR;
            TypeCheck.ofPatches(findings, new PatchSyntax(), new ExclusiveFields(error), new Quantities(error))
                    .check(field, type.get());
            PatchSyntax.checkItems(field, PatchStrategy.of(owner, name), findings);
        }
    }
}
