package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.HelmPropertiesFields.PATH;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields.REPOSITORY;

import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields;
import java.util.List;

/** The properties of another provider or revision are one mistake, however many keys are out of place or missing. */
final class ForeignProperties {
    private static final RuleId FOREIGN = RuleId.of("component.foreign-properties");
    private static final RuleId GIT_IN_RC3 = RuleId.of("link.git-unsupported");

    private ForeignProperties() {}

    /** Whether each component has the other provider's properties and none of its own, so that the type is in doubt. */
    static boolean contradictType(Profile profile, Revision revision) {
        Provider provider = profile.providerIn(revision).orElse(null);
        if (provider == null || revision == Revision.RC3) {
            return false;
        }
        PropertySet other = PropertySet.of(provider, revision).other();
        for (Component component : profile.components()) {
            if (!other.isUsedAloneIn(component.properties()) || isPackageInRegistry(component, provider, revision)) {
                return false;
            }
        }
        return !profile.components().isEmpty();
    }

    static void check(Profile profile, Revision revision, TreeEdit edit, Findings findings) {
        Provider provider = profile.providerIn(revision).orElse(null);
        if (provider == null) {
            return;
        }
        PropertySet own = PropertySet.of(provider, revision);
        boolean wrongType = profile.components().size() > 1 && contradictType(profile, revision);
        if (wrongType) {
            findings.error(
                    FOREIGN,
                    profile.type(),
                    "the type is " + findings.quote(profile.type()) + ", but every component has the properties of "
                            + (own == PropertySet.PACKAGE ? Provider.HELM : Provider.COMPOSE),
                    "correct the type, or give each component " + Words.allOf(own.required()) + " instead");
        }
        for (Component component : profile.components()) {
            Node properties = component.properties();
            List<String> foreign = own.other().writtenIn(properties);
            if (isPackageInRegistry(component, provider, revision)) {
                findings.warning(
                        FOREIGN,
                        properties.get(REPOSITORY).key(),
                        "only the OpenAPI file of rc2 gives a Compose component `repository` and `revision`; its page asks for `packageLocation`",
                        "make sure that the device's client fetches Compose packages from a registry");
            } else if (!foreign.isEmpty()) {
                if (!wrongType) {
                    findings.error(
                            FOREIGN,
                            properties.get(foreign.get(0)).key(),
                            "a " + provider + " component of " + revision + " does not take " + Words.allOf(foreign),
                            "give " + Words.allOf(own.required()) + " instead" + otherWay(provider, revision));
                }
                foreign.forEach(name -> edit.remove(properties.get(name)));
                own.required().stream()
                        .filter(name -> !properties.has(name))
                        .forEach(name -> edit.waive(properties, name));
            }
            if (revision == Revision.RC3) {
                refuseGit(properties, edit, findings);
            }
        }
    }

    /** Whether this is a Compose package of rc2 in the form that became rc3's. */
    static boolean isPackageInRegistry(Component component, Provider provider, Revision revision) {
        return revision == Revision.RC2
                && provider == Provider.COMPOSE
                && PropertySet.REPOSITORY.isUsedAloneIn(component.properties())
                && component.properties().get(REPOSITORY).text().startsWith("oci://");
    }

    private static String otherWay(Provider provider, Revision revision) {
        if (revision == Revision.RC3) {
            return "; rc3 fetches every package from an OCI registry";
        }
        return provider == Provider.COMPOSE
                ? "; those are Helm's properties, which Compose takes only in rc3"
                : "; if this is a Compose package, set the profile's `type` to `compose`";
    }

    private static void refuseGit(Node properties, TreeEdit edit, Findings findings) {
        Node repository = properties.get(ComponentPropertiesFields.REPOSITORY);
        if (Soundness.isSoundText(repository, findings) && new Component(properties.parent()).isInGit()) {
            findings.error(
                    GIT_IN_RC3,
                    repository,
                    findings.quote(repository) + " is a Git address, which rc3 rules out",
                    "push the artifact to an OCI registry and write `oci://…`; only pr1 and rc2 take charts in Git");
            edit.waive(properties, ComponentPropertiesFields.REPOSITORY);
            edit.waive(properties, ComponentPropertiesFields.REVISION);
            edit.remove(properties.get(PATH));
        }
    }
}
