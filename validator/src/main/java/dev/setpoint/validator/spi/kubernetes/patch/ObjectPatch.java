package dev.setpoint.validator.spi.kubernetes.patch;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.MappingMerger;
import dev.setpoint.validator.internal.kubernetes.TypeCheck;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.ObjectKind;
import java.util.Optional;

/** Merges a patch into one object. Where the findings have errors afterwards, the result is to be dropped. */
public final class ObjectPatch {
    private static final RuleId UNKNOWN_KIND = RuleId.of("patch.unknown-kind");

    private ObjectPatch() {}

    /** Patches an object of a built-in kind. */
    public static Node apply(Document base, Document patch, Findings findings) {
        Node object = ParsedDocument.onlyRoot(base, findings);
        Optional<ObjectKind> kind = findings.hasErrors() ? Optional.empty() : kindOf(object, findings);
        Node changes = readPatch(patch, object, findings);
        return findings.hasErrors()
                ? object
                : new MappingMerger(findings)
                        .merge(object, changes, kind.orElseThrow().type());
    }

    /** Patches a value of one of fabric8's classes, and checks that the result still is one. */
    public static Node apply(Document base, Class<?> model, Document patch, Findings findings) {
        Node object = ParsedDocument.onlyRoot(base, findings);
        Node changes = readPatch(patch, object, findings);
        KubernetesType type = KubernetesType.of(model);
        Node merged = findings.hasErrors() ? object : new MappingMerger(findings).merge(object, changes, type);
        // Binding would coerce a mistyped value, and keep a misspelt field where no getter shows it.
        if (!findings.hasErrors()) {
            TypeCheck.ofPatches(findings).check(merged, type);
        }
        return merged;
    }

    private static Node readPatch(Document patch, Node base, Findings findings) {
        Node changes = ParsedDocument.onlyRoot(patch, findings);
        new KubernetesObject(base).secretsIn(base).forEach(findings::conceal);
        new KubernetesObject(base).secretsIn(changes).forEach(findings::conceal);
        if (changes.exists() && !changes.isMapping()) {
            findings.error(
                    CommonRules.VALUE_TYPE,
                    changes,
                    "a strategic merge patch is a mapping, but this is " + findings.quote(changes),
                    "write the fields to change as they stand in the object; a JSON Patch is something else");
        }
        return changes;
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
