package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.ankaios.view.ManifestVersion;
import dev.setpoint.validator.spi.names.ankaios.StateRuleFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFileFields;
import java.util.regex.Pattern;

/** Warns of what Setpoint or the server accepts, and Ankaios ignores or {@code ank apply} refuses. */
final class Portability {
    private static final RuleId EXTENSION = RuleId.of("field.setpoint-only");
    private static final RuleId OLD_SPELLING = RuleId.of("access.old-spelling");
    private static final RuleId BOTH_SPELLINGS = RuleId.of("access.both-spellings");
    private static final RuleId NOT_APPLIED = RuleId.of("apply.refused");

    private static final Pattern PLAIN_KEY = Pattern.compile("[a-zA-Z0-9_-]*+");
    private static final Pattern PLAIN_TAG = Pattern.compile("\\{\\{[a-zA-Z0-9_.-]++}}");

    private Portability() {}

    static void check(Node workload, ManifestVersion version, Findings findings) {
        extension(
                workload.get(WorkloadFields.ENV_FROM),
                "deploy the manifest that `setpoint render --out` writes, which has the variables",
                findings);
        for (Node file : workload.get(WorkloadFields.FILES).items()) {
            extension(
                    file.get(WorkloadFileFields.MODE),
                    "only the file that `setpoint render --out` writes gets it",
                    findings);
            extension(
                    file.get(WorkloadFileFields.OWNER),
                    "only the file that `setpoint render --out` writes gets it",
                    findings);
        }
        for (Node rules : workload.get(WorkloadFields.CONTROL_INTERFACE_ACCESS).members()) {
            rules.items().forEach(rule -> checkSpelling(rule, version, findings));
        }
        if (version == ManifestVersion.V1) {
            workload.get(WorkloadFields.TAGS).members().forEach(tag -> checkTagKey(tag.key(), findings));
        }
    }

    /** Checks the template of an {@code agent} that renders to a valid name. */
    static void checkAgent(Node agent, ManifestVersion version, Findings findings) {
        String outsideTags = PLAIN_TAG.matcher(agent.text()).replaceAll("");
        if (version == ManifestVersion.V1 && !PLAIN_KEY.matcher(outsideTags).matches()) {
            findings.warning(
                    NOT_APPLIED,
                    agent,
                    "`ank apply` refuses this template in `agent`, though a starting server takes it",
                    "use only tags such as `{{alias.key}}`, with no helper and no spaces");
        }
    }

    private static void checkTagKey(Node key, Findings findings) {
        if (!PLAIN_KEY.matcher(key.text()).matches()) {
            findings.warning(
                    NOT_APPLIED,
                    key,
                    "`ank apply` refuses the tag key " + Words.quote(key.text())
                            + ", though a starting server takes it",
                    "use letters, digits, `-` and `_`");
        }
    }

    private static void extension(Node field, String hint, Findings findings) {
        if (field.hasValue() && !findings.hasErrorAt(field) && !findings.hasErrorAt(field.key())) {
            findings.warning(EXTENSION, field.key(), "Ankaios itself ignores " + Words.quote(field.name()), hint);
        }
    }

    private static void checkSpelling(Node rule, ManifestVersion version, Findings findings) {
        Node old = rule.get(StateRuleFields.FILTER_MASK);
        if (!old.exists() || findings.hasErrorAt(old.key())) {
            return;
        }
        if (rule.has(StateRuleFields.FILTER_MASKS)) {
            findings.error(
                    BOTH_SPELLINGS,
                    old.key(),
                    "`filterMask` and `filterMasks` are one field, which is given twice",
                    "put all masks under `filterMasks`");
        } else if (version == ManifestVersion.V1) {
            findings.add(Problem.warning(
                            OLD_SPELLING,
                            old.key(),
                            "`filterMask` is the spelling of `v0.1`, which `ank apply` refuses in `v1`",
                            "write `filterMasks`")
                    .fixedBy(Repair.respell(old.key(), StateRuleFields.FILTER_MASKS)));
        }
    }
}
