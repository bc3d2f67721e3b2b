package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.HelmPropertiesFields.PATH;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.names.margo.ComposePropertiesFields;
import dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields;
import java.util.ArrayList;
import java.util.List;

/** The properties with which a component names its artifact. */
enum PropertySet {
    REPOSITORY(List.of(ComponentPropertiesFields.REPOSITORY, ComponentPropertiesFields.REVISION), PATH),
    PACKAGE(List.of(ComposePropertiesFields.PACKAGE_LOCATION), ComposePropertiesFields.KEY_LOCATION);

    @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
    private final List<String> required;

    private final String optional;

    PropertySet(List<String> required, String optional) {
        this.required = required;
        this.optional = optional;
    }

    static PropertySet of(Provider provider, Revision revision) {
        return provider == Provider.COMPOSE && revision != Revision.RC3 ? PACKAGE : REPOSITORY;
    }

    PropertySet other() {
        return this == PACKAGE ? REPOSITORY : PACKAGE;
    }

    List<String> required() {
        return required;
    }

    /** Returns the names of this set that are written, in their order. */
    List<String> writtenIn(Node properties) {
        List<String> names = new ArrayList<>(0);
        for (Node property : properties.members()) {
            if (required.contains(property.name()) || optional.equals(property.name())) {
                names.add(property.name());
            }
        }
        return names;
    }

    /** Whether something that this set requires is written, and nothing of the other set. */
    boolean isUsedAloneIn(Node properties) {
        for (String name : required) {
            if (properties.has(name)) {
                return other().writtenIn(properties).isEmpty();
            }
        }
        return false;
    }
}
