package dev.setpoint.validator.internal.margo.rules;

import dev.setpoint.schema.internal.report.Findings;
import dev.setpoint.schema.internal.report.RuleId;
import dev.setpoint.schema.internal.report.Spelling;
import dev.setpoint.schema.internal.report.Words;
import dev.setpoint.schema.internal.tree.Node;
import dev.setpoint.validator.internal.margo.link.Keyring;
import dev.setpoint.validator.internal.margo.view.Nodes;
import java.util.List;

/** Each credential has a real expiry, and no slip has widened what it is used for. */
final class CredentialRules {
    private static final RuleId EXPIRY = RuleId.of("credential.expiry");
    private static final RuleId MISSPELT = RuleId.of("credential.misspelt-field");

    private CredentialRules() {}

    static void check(Node root, Findings findings) {
        for (Node entry : root.get("credentials").items()) {
            Node expiry = entry.get("expiresAt");
            if (Nodes.isSoundText(expiry, findings)
                    && Keyring.time(expiry.text()).isEmpty()) {
                findings.error(
                        EXPIRY,
                        expiry,
                        findings.quote(expiry) + " is not a time that exists",
                        "write it like `2031-01-31T12:00:00Z`");
            }
            for (Node field : entry.members()) {
                boolean near = field.name().equals("repository")
                        || Spelling.closest(field.name(), List.of("repositories"))
                                .isPresent();
                if (near && !entry.has("repositories")) {
                    findings.warning(
                            MISSPELT,
                            field.key(),
                            Words.quote(field.name()) + " is ignored, so the credential is for the whole registry",
                            "write `repositories`, with a list of paths");
                } else if (Spelling.closest(field.name(), List.of("secret")).isPresent()) {
                    findings.conceal(field);
                }
            }
        }
    }
}
