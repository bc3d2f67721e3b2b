package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Located;
import dev.setpoint.schema.spi.tree.Node;

/** Takes the findings about the tree that {@link Reading} made, and files them against the written one. */
final class Verdicts {
    private final Copies copies;
    private final Findings findings;

    Verdicts(Copies copies, Findings findings) {
        this.copies = copies;
        this.findings = findings;
    }

    /** Whether this is a string that has no error yet, so that a rule may judge it. */
    boolean isSoundText(Node node) {
        return node.isString() && !hasErrorAt(node);
    }

    boolean hasErrorAt(Node node) {
        return findings.hasErrorAt(copies.originalOf(node));
    }

    String quote(Node node) {
        return findings.quote(copies.originalOf(node));
    }

    void error(RuleId rule, Located at, String message, String hint) {
        add(Problem.error(rule, at, message, hint));
    }

    void warning(RuleId rule, Located at, String message, String hint) {
        add(Problem.warning(rule, at, message, hint));
    }

    void add(Problem problem) {
        findings.add(copies.atOriginal(problem));
    }
}
