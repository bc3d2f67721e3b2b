package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.pattern.Match;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import dev.setpoint.validator.spi.kubernetes.ObjectKind;
import java.util.List;

/** Plain Kubernetes objects, which serve as the bases and the config of Components. */
public final class KubernetesFormat implements Format {

    @Override
    public Match match(Node root) {
        return ObjectKind.meantBy(root).isPresent() ? Match.COMPANION : Match.NONE;
    }

    @Override
    public void check(Subject subject) {
        Node root = subject.root();
        Findings findings = subject.findings();
        ObjectKind kind = ObjectKind.meantBy(root).orElseThrow();
        new KubernetesObject(root).secretsIn(root).forEach(findings::conceal);
        checkFields(root, kind, findings);
        checkEnvelope(root.get("apiVersion"), "apiVersion", kind.apiVersions(), findings);
        checkEnvelope(root.get("kind"), "kind", List.of(kind.name()), findings);
        Node name = ObjectId.nameOf(root);
        if (name.scalarText().orElse("").isEmpty() && !Soundness.isInDoubt(name, findings)) {
            findings.error(
                    CommonRules.FIELD_MISSING,
                    name,
                    "the " + kind.name() + " has no `metadata.name`",
                    "give it a name");
        }
        EncodedData.check(root, kind, findings);
        // A Component may yet change a workload, so ComponentFormat checks what comes of it.
        if (!new KubernetesObject(root).isWorkload()) {
            checkValues(subject, true);
        }
    }

    /** Checks what the API server would say. An object that is not finished may lack containers, images and volumes. */
    public static void checkValues(Subject object, boolean isFinished) {
        Findings findings = object.findings();
        if (findings.hasErrorAt(object.root().get("apiVersion"))
                || findings.hasErrorAt(object.root().get("kind"))) {
            return;
        }
        findings.addAll(
                ServerCheck.of(object.root(), ObjectKind.meantBy(object.root()).orElseThrow(), findings));
        if (isFinished) {
            PodCompleteness.checkObject(object.root(), findings);
        }
    }

    @Override
    public Checked<?> bind(Node root) {
        return KubernetesYaml.bind(root, modelClass(root), new Findings());
    }

    @Override
    public Class<?> modelClass(Node root) {
        return ObjectKind.meantBy(root).orElseThrow().modelClass();
    }

    /** Checks an object's fields, as written or as a merge left them. */
    public static void checkFields(Node object, ObjectKind kind, Findings findings) {
        TypeCheck.ofValues(findings, new ExclusiveFields(), new Quantities(), new DistinctNames())
                .check(object, kind.type());
    }

    private static void checkEnvelope(Node value, String field, List<String> allowed, Findings findings) {
        if (allowed.contains(value.text()) || findings.hasErrorAt(value)) {
            return;
        }
        String hint = "write " + Words.quote(field + ": " + allowed.get(0));
        if (value.exists()) {
            findings.add(Problem.error(
                            CommonRules.VALUE_ENUM,
                            value,
                            "this object's `" + field + "` cannot be " + findings.quote(value),
                            hint)
                    .fixedBy(Repair.respell(value, allowed.get(0)).onRequest()));
        } else if (!Soundness.isInDoubt(value, findings)) {
            findings.error(CommonRules.FIELD_MISSING, value, "the object has no `" + field + "`", hint);
        }
    }
}
