package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields.TIMEOUT;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields.WAIT;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentProfileFields.TYPE;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.util.List;
import java.util.Set;

/**
 * A profile's type selects its schema, so a faulty one would hide every other mistake in the profile. Such a profile is
 * judged as the provider's that its components suggest.
 */
final class UnknownTypes {
    private static final Set<String> OF_EVERY_PROVIDER = Set.of(WAIT, TIMEOUT);

    private UnknownTypes() {}

    /** Returns the provider that the type names, or else the one whose properties most components have. */
    static Provider likeliest(Profile profile, Revision revision) {
        return profile.providerIn(revision)
                .orElseGet(() -> count(profile, PropertySet.PACKAGE) > count(profile, PropertySet.REPOSITORY)
                        ? Provider.COMPOSE
                        : Provider.HELM);
    }

    /** Gives the profile its likeliest type, and sets aside the properties that may be the unknown provider's own. */
    static void assumeLikeliest(Profile profile, Revision revision, TreeEdit edit) {
        Provider provider = likeliest(profile, revision);
        PropertySet own = PropertySet.of(provider, revision);
        edit.remove(profile.type())
                .add(profile.node(), List.of(TYPE), Derive.text(provider.typeIn(revision), profile.node()));
        for (Component component : profile.components()) {
            Node properties = component.properties();
            if (!own.isUsedAloneIn(properties)) {
                properties.members().stream()
                        .filter(property -> !OF_EVERY_PROVIDER.contains(property.name()))
                        .forEach(edit::remove);
                own.required().forEach(name -> edit.waive(properties, name));
            }
        }
    }

    private static long count(Profile profile, PropertySet set) {
        return profile.components().stream()
                .filter(component -> set.isUsedAloneIn(component.properties()))
                .count();
    }
}
