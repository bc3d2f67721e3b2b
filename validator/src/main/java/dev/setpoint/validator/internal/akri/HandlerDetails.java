package dev.setpoint.validator.internal.akri;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.check.Violation;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.TextPositions;
import dev.setpoint.validator.spi.akri.Discovery;
import dev.setpoint.validator.spi.names.SchemaIndex;
import dev.setpoint.validator.spi.names.akri.UdevDetailsFields;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A built-in handler can read the YAML in its {@code discoveryDetails}. Only for udev does the webhook try, so all else
 * is admitted, fails when discovery runs, and is a warning.
 */
final class HandlerDetails {
    private static final RuleId INVALID = RuleId.of("handler.invalid-details");
    private static final RuleId UDEV_RULE = RuleId.of("handler.invalid-udev-rule");
    private static final RuleId MISSPELT = RuleId.of("handler.misspelt");

    private static final Map<String, SchemaIndex> SCHEMAS = Map.of(
            "udev", SchemaIndex.AKRI_UDEV_DETAILS,
            "onvif", SchemaIndex.AKRI_ONVIF_DETAILS,
            "opcua", SchemaIndex.AKRI_OPCUA_DETAILS,
            "debugEcho", SchemaIndex.AKRI_DEBUG_ECHO_DETAILS);

    private HandlerDetails() {}

    static void check(Discovery discovery, Limits limits) {
        Findings findings = discovery.subject().findings();
        String handler = discovery.handler().text();
        SchemaIndex schema = SCHEMAS.get(handler);
        Node details = discovery.details();
        if (schema == null) {
            checkCustomName(discovery.handler(), findings);
        } else if (!Soundness.isInDoubt(details, findings)) {
            String text = details.scalarText().orElse("");
            for (Problem problem : problemsOf(handler, text, CompiledSchema.of(schema.schema()), limits)) {
                Place inner = problem.place();
                findings.add(new Problem(
                                problem.rule().equals(UDEV_RULE) ? UDEV_RULE : INVALID,
                                handler.equals("udev") && !text.isEmpty() ? problem.severity() : Severity.WARNING,
                                text.isBlank()
                                        ? details.place()
                                        : TextPositions.of(details, inner.start(), inner.end()),
                                "in the " + handler + " details, " + problem.message(),
                                problem.hint())
                        .fixedBy(problem.repairs().stream()
                                .map(repair -> repair.within(details, 0))
                                .toList()));
            }
        }
    }

    /** Any name may be a custom handler's, but one that is nearly a built-in's is more likely a slip. */
    private static void checkCustomName(Node name, Findings findings) {
        Spelling.closest(name.text(), new TreeSet<>(SCHEMAS.keySet()))
                .ifPresent(closest -> findings.add(Problem.warning(
                                MISSPELT,
                                name,
                                findings.quote(name) + " is not a built-in handler",
                                "the closest is " + Words.quote(closest) + "; a custom handler can keep its name")
                        .fixedBy(Repair.respell(name, closest).onRequest())));
    }

    private static List<Problem> problemsOf(String handler, String text, CompiledSchema schema, Limits limits) {
        Findings findings = new Findings();
        Node root = ParsedDocument.onlyRoot(Document.of(text.isBlank() ? "{}" : text, "details", limits), findings);
        schema.check(root, findings, violation -> judge(violation, root));
        for (Node rule :
                handler.equals("udev") ? root.get(UdevDetailsFields.UDEV_RULES).items() : List.<Node>of()) {
            if (rule.isScalar() && !findings.hasErrorAt(rule)) {
                UdevRule.check(rule.text())
                        .ifPresent(fault -> findings.add(
                                Problem.warning(UDEV_RULE, rule, "the rule " + fault.message(), fault.hint())
                                        .fixedBy(fault.repairs().apply(rule))));
            }
        }
        return findings.problems();
    }

    /** The handlers ignore unknown keys, and take any scalar in their lists for its text. */
    private static @Nullable Problem judge(Violation violation, Node root) {
        Node node = violation.node();
        if (node.isScalar() && node.parent().isList()) {
            return null;
        }
        boolean unknown = violation.kind() == Violation.Kind.UNKNOWN_FIELD;
        boolean hidesRules = violation.closest().equals(Optional.of(UdevDetailsFields.UDEV_RULES))
                && !root.has(UdevDetailsFields.UDEV_RULES);
        return unknown && !hidesRules ? violation.problem().withSeverity(Severity.WARNING) : violation.problem();
    }
}
