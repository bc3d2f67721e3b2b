package dev.setpoint.planner.internal.margo;

import dev.setpoint.planner.internal.convert.FormatConverter;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Revision;

/** Names what a conversion drops, rewrites or lacks. */
record Losses(Revision target, Findings findings) {
    private static final RuleId REWRITTEN = RuleId.of("convert.rewritten");
    private static final RuleId LACKING = RuleId.of("convert.lacking");

    /** Reports a member of a mapping, if it is there. */
    void dropped(Node member) {
        if (member.hasValue()) {
            dropped(member.key(), Words.quote(member.name()));
        }
    }

    void dropped(Node at, String what) {
        findings.warning(
                FormatConverter.DROPPED,
                at,
                target + " cannot hold " + what + ", so it is left out",
                "keep the original if you need it");
    }

    void rewritten(Node at, String what, String form) {
        findings.warning(REWRITTEN, at, target + " writes " + what + " as " + form, "check that it says what you mean");
    }

    void lacking(Node at, String what, String hint) {
        findings.error(LACKING, at, target + " needs " + what, hint);
    }
}
