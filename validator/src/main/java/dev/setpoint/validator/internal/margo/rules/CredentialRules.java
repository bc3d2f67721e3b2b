package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.RegistryCredentialsFields.CREDENTIALS;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields.REPOSITORY;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.margo.RegistryCredentialFields;
import java.util.List;
import java.util.Set;

/** Unknown fields are ignored, so a slip of the pen could widen what a credential is used for. */
final class CredentialRules {
    private static final RuleId MISSPELT = RuleId.of("credential.misspelt-field");

    /** Any other field may be the secret under a wrong name. */
    private static final Set<String> SHOWN = Set.of(
            RegistryCredentialFields.REGISTRY,
            REPOSITORY,
            RegistryCredentialFields.REPOSITORIES,
            RegistryCredentialFields.USERNAME,
            RegistryCredentialFields.EXPIRES_AT);

    private CredentialRules() {}

    static void check(Node root, Findings findings) {
        for (Node entry : root.get(CREDENTIALS).items()) {
            for (Node field : entry.members()) {
                if (!SHOWN.contains(field.name())) {
                    findings.conceal(field);
                }

                boolean near = field.name().equals(REPOSITORY)
                        || Spelling.closest(field.name(), List.of(RegistryCredentialFields.REPOSITORIES))
                                .isPresent();
                if (near && !entry.has(RegistryCredentialFields.REPOSITORIES)) {
                    findings.warning(
                            MISSPELT,
                            field.key(),
                            Words.quote(field.name()) + " is ignored, so the credential is for the whole registry",
                            "write `repositories`, with a list of paths");
                }
            }
        }
    }
}
