package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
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

    static void check(Node workload, Version version, Verdicts verdicts) {
        extension(
                workload.get("envFrom"),
                "deploy the manifest that `setpoint render --out` writes, which has the variables",
                verdicts);
        for (Node file : workload.get("files").items()) {
            extension(file.get("mode"), "only the file that `setpoint render --out` writes gets it", verdicts);
            extension(file.get("owner"), "only the file that `setpoint render --out` writes gets it", verdicts);
        }
        for (Node rules : workload.get("controlInterfaceAccess").members()) {
            rules.items().forEach(rule -> checkSpelling(rule, version, verdicts));
        }
        if (version == Version.V1) {
            workload.get("tags").members().forEach(tag -> checkTagKey(tag.key(), verdicts));
        }
    }

    /** Checks the template of an {@code agent} that renders to a valid name. */
    static void checkAgent(Node agent, Version version, Verdicts verdicts) {
        String outsideTags = PLAIN_TAG.matcher(agent.text()).replaceAll("");
        if (version == Version.V1 && !PLAIN_KEY.matcher(outsideTags).matches()) {
            verdicts.warning(
                    NOT_APPLIED,
                    agent,
                    "`ank apply` refuses this template in `agent`, though a starting server takes it",
                    "use only tags such as `{{alias.key}}`, with no helper and no spaces");
        }
    }

    private static void checkTagKey(Node key, Verdicts verdicts) {
        if (!PLAIN_KEY.matcher(key.text()).matches()) {
            verdicts.warning(
                    NOT_APPLIED,
                    key,
                    "`ank apply` refuses the tag key " + Words.quote(key.text())
                            + ", though a starting server takes it",
                    "use letters, digits, `-` and `_`");
        }
    }

    private static void extension(Node field, String hint, Verdicts verdicts) {
        if (field.hasValue() && !verdicts.hasErrorAt(field) && !verdicts.hasErrorAt(field.key())) {
            verdicts.warning(EXTENSION, field.key(), "Ankaios itself ignores " + Words.quote(field.name()), hint);
        }
    }

    private static void checkSpelling(Node rule, Version version, Verdicts verdicts) {
        Node old = rule.get("filterMask");
        if (!old.exists() || verdicts.hasErrorAt(old.key())) {
            return;
        }
        if (rule.has("filterMasks")) {
            verdicts.error(
                    BOTH_SPELLINGS,
                    old.key(),
                    "`filterMask` and `filterMasks` are one field, which is given twice",
                    "put all masks under `filterMasks`");
        } else if (version == Version.V1) {
            verdicts.warning(
                    OLD_SPELLING,
                    old.key(),
                    "`filterMask` is the spelling of `v0.1`, which `ank apply` refuses in `v1`",
                    "write `filterMasks`");
        }
    }
}
