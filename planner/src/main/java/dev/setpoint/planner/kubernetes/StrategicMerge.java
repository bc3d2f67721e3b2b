package dev.setpoint.planner.kubernetes;

import dev.setpoint.planner.internal.convert.OwnOutput;
import dev.setpoint.planner.internal.kubernetes.Merger;
import dev.setpoint.planner.internal.kubernetes.Origins;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.KubernetesType;
import dev.setpoint.validator.internal.kubernetes.KubernetesYaml;
import dev.setpoint.validator.internal.kubernetes.ObjectKind;
import dev.setpoint.validator.internal.kubernetes.SecretValues;
import dev.setpoint.validator.internal.kubernetes.TypeCheck;
import io.fabric8.kubernetes.api.model.KubernetesResource;
import java.util.Optional;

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
    private static final RuleId NOT_A_MAPPING = RuleId.of("value.type");
    private static final RuleId UNKNOWN_KIND = RuleId.of("patch.unknown-kind");

    private StrategicMerge() {}

    /** Patches an object of a built-in kind, and returns it as YAML. Only the base needs an {@code apiVersion} and a {@code kind}. */
    public static Checked<Document> apply(Document base, Document patch) {
        Findings findings = new Findings();
        Node object = ParsedDocument.onlyRoot(base, findings);
        Optional<ObjectKind> kind = findings.hasErrors() ? Optional.empty() : kindOf(object, findings);
        Node changes = readPatch(patch, object, findings);
        return findings.checked(2, () -> {
            Node merged = new Merger(findings)
                    .merge(object, changes, kind.orElseThrow().type());
            return OwnOutput.asYaml(KubernetesYaml.toJson(merged), base.name());
        });
    }

    /** Patches a fabric8 object, or a part of one such as a PodSpec, and returns a new one of the same class. */
    public static <T extends KubernetesResource> Checked<T> apply(T base, Document patch) {
        @SuppressWarnings("unchecked") // The class of a T is a T's.
        Class<T> type = (Class<T>) base.getClass();
        Findings findings = new Findings();
        Node object = ParsedDocument.onlyRoot(Document.ofModel(base, type.getSimpleName()), findings);
        Node changes = readPatch(patch, object, findings);
        if (findings.hasErrors()) {
            return Checked.failed(findings.report());
        }
        Node merged = new Merger(findings).merge(object, changes, KubernetesType.of(type));
        // Binding would coerce a mistyped value, and keep a misspelt field where no getter shows it.
        if (!findings.hasErrors()) {
            Findings ofResult = new Findings();
            concealSecrets(merged, object, ofResult);
            TypeCheck.ofPatches(ofResult).check(merged, KubernetesType.of(type));
            new Origins().add(changes, findings).add(object, findings).passOn(ofResult);
        }
        return findings.checked(1, () -> Binder.fromJson(KubernetesYaml.toJson(merged), type));
    }

    private static Node readPatch(Document patch, Node base, Findings findings) {
        Node changes = ParsedDocument.onlyRoot(patch, findings);
        concealSecrets(base, base, findings);
        concealSecrets(changes, base, findings);
        if (changes.exists() && !changes.isMapping()) {
            findings.error(
                    NOT_A_MAPPING,
                    changes,
                    "a strategic merge patch is a mapping, but this is " + findings.quote(changes),
                    "write the fields to change as they stand in the object; a JSON Patch is something else");
        }
        return changes;
    }

    private static void concealSecrets(Node tree, Node base, Findings findings) {
        if (ObjectKind.meantBy(base).filter(ObjectKind::isSecret).isPresent()) {
            SecretValues.in(tree).forEach(findings::conceal);
        }
    }

    private static Optional<ObjectKind> kindOf(Node object, Findings findings) {
        Node name = object.get("kind");
        Node apiVersion = object.get("apiVersion");
        Optional<ObjectKind> meant = ObjectKind.meantBy(object);
        Optional<ObjectKind> kind = meant.filter(
                found -> found.name().equals(name.text()) && found.apiVersions().contains(apiVersion.text()));
        if (kind.isEmpty()) {
            findings.error(
                    UNKNOWN_KIND,
                    name,
                    name.isString() && apiVersion.isString()
                            ? "there are no merge rules for " + findings.quote(name) + " of "
                                    + findings.quote(apiVersion)
                            : "the base needs an `apiVersion` and a `kind`, which decide how its lists merge",
                    meant.map(found -> "the closest kind is " + Words.quote(found.name()) + " of "
                                    + Words.quote(found.apiVersions().get(0)))
                            .orElse("strategic merge is for built-in kinds, such as Deployment, Job, Pod and Service"));
        }
        return kind;
    }
}
