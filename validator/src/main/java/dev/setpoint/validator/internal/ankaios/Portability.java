package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.internal.report.RuleId;
import dev.setpoint.schema.internal.report.Words;
import dev.setpoint.schema.internal.tree.Node;
import java.util.regex.Pattern;

/** Warns of what Setpoint or the server accepts, and Ankaios ignores or {@code ank apply} refuses. */
final class Portability {
    private static final RuleId EXTENSION = RuleId.of("field.setpoint-only");
    private static final RuleId OLD_SPELLING = RuleId.of("access.old-spelling");
    private static final RuleId BOTH_SPELLINGS = RuleId.of("access.both-spellings");
    private static final RuleId TAG_KEY = RuleId.of("tags.unusual-key");

    private static final Pattern PLAIN_KEY = Pattern.compile("[a-zA-Z0-9_-]*+");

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
        for (Node tag : workload.get("tags").members()) {
            if (version == Version.V1 && !PLAIN_KEY.matcher(tag.name()).matches()) {
                verdicts.warning(
                        TAG_KEY,
                        tag.key(),
                        "`ank apply` refuses the tag key " + Words.quote(tag.name())
                                + ", though a starting server takes it",
                        "use letters, digits, `-` and `_`");
            }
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
