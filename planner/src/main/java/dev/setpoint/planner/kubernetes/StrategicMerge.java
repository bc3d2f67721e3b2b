package dev.setpoint.planner.kubernetes;

import dev.setpoint.planner.internal.convert.OwnOutput;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.patch.ObjectPatch;
import io.fabric8.kubernetes.api.model.KubernetesResource;

/**
 * Applies a strategic merge patch as {@code kubectl patch --type strategic} does, with the same order of elements and
 * the directives {@code $patch}, {@code $retainKeys}, {@code $setElementOrder} and {@code $deleteFromPrimitiveList}.
 *
 * <pre>{@code
 * Document patch = Document.of("containers: [{name: web, image: 'web:2'}]", "patch");
 * PodSpec patched = StrategicMerge.apply(podSpec, patch).orElseThrow();
 * }</pre>
 *
 * <p>As with kubectl, the result is neither defaulted nor validated. A patch that Kubernetes refuses gives errors at the
 * lines concerned.
 */
public final class StrategicMerge {

    private StrategicMerge() {}

    /** Patches an object of a built-in kind, and returns it as YAML. Only the base needs an {@code apiVersion} and a {@code kind}. */
    public static Checked<Document> apply(Document base, Document patch) {
        Findings findings = new Findings();
        Node merged = ObjectPatch.apply(base, patch, findings);
        return findings.checked(2, () -> OwnOutput.asYaml(KubernetesYaml.toJson(merged), base.name()));
    }

    /** Patches a fabric8 object, or a part of one such as a PodSpec, and returns a new one of the same class. */
    public static <T extends KubernetesResource> Checked<T> apply(T base, Document patch) {
        @SuppressWarnings("unchecked") // The class of a T is a T's.
        Class<T> type = (Class<T>) base.getClass();
        Findings findings = new Findings();
        Node merged = ObjectPatch.apply(Document.ofModel(base, type.getSimpleName()), type, patch, findings);
        return findings.checked(1, () -> Binder.fromJson(KubernetesYaml.toJson(merged), type));
    }
}
