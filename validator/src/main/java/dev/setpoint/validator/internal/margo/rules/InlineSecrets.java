package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.ComposePropertiesFields.KEY_LOCATION;
import static dev.setpoint.validator.spi.names.margo.ComposePropertiesFields.PACKAGE_LOCATION;
import static dev.setpoint.validator.spi.names.margo.HelmPropertiesFields.PATH;
import static dev.setpoint.validator.spi.names.margo.RegistryCredentialFields.USERNAME;

import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Link;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields;
import java.util.Set;

/** Desired state is stored, signed and shown, so it holds no password or token. */
final class InlineSecrets {
    private static final RuleId IN_LINK = RuleId.of("secret.in-link");
    private static final RuleId IN_PROPERTY = RuleId.of("secret.in-property");
    private static final String HINT =
            "take it out and change it; devices get credentials in a RegistryCredentials document";

    /** Spares nearly every property the costlier test of its name. */
    private static final Set<String> HARMLESS = Set.of(
            ComponentPropertiesFields.REPOSITORY,
            ComponentPropertiesFields.REVISION,
            PATH,
            PACKAGE_LOCATION,
            KEY_LOCATION,
            ComponentPropertiesFields.WAIT,
            ComponentPropertiesFields.TIMEOUT);

    private InlineSecrets() {}

    static void check(Profile profile, TreeEdit edit, Findings findings) {
        for (Component component : profile.components()) {
            for (Node link : component.links()) {
                if (holdsSecret(link.text())) {
                    findings.conceal(link);
                    findings.error(IN_LINK, link, Words.quote(link.name()) + " holds a password or token", HINT);
                    edit.waive(component.properties(), link.name());
                }
            }
            for (Node property : component.properties().members()) {
                if (!HARMLESS.contains(property.name())) {
                    checkUnknown(property, edit, findings);
                }
            }
        }
    }

    private static void checkUnknown(Node property, TreeEdit edit, Findings findings) {
        // It is an error anyway, and may be a secret under a name that does not say so, such as `pat`.
        if (Spelling.closest(property.name(), HARMLESS)
                .filter(meant -> !meant.equals(PATH))
                .isEmpty()) {
            findings.conceal(property);
        }
        if (Secrets.looksSecret(property.name())) {
            findings.error(
                    IN_PROPERTY,
                    property.key(),
                    "the property " + Words.quote(property.name()) + " holds a secret",
                    HINT);
            edit.remove(property);
            // The account's name is part of the same mistake.
            edit.remove(property.parent().get(USERNAME));
        }
    }

    private static boolean holdsSecret(String address) {
        if (address.indexOf('@') < 0 && address.indexOf('=') < 0) {
            return false;
        }
        // A link that lacks its scheme still gives its password away.
        return Link.parse(address)
                .or(() -> Link.parse("https://" + address))
                .filter(Link::holdsSecret)
                .isPresent();
    }
}
