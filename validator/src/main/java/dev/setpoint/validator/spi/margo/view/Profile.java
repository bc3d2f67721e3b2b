package dev.setpoint.validator.spi.margo.view;

import static dev.setpoint.validator.spi.names.margo.rc2.ApplicationProfileFields.REQUIRED_RESOURCES;
import static dev.setpoint.validator.spi.names.margo.rc3.ApplicationProfileFields.ID;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentFields.NAME;
import static dev.setpoint.validator.spi.names.margo.rc3.DeviceConstraintsFields.CAPACITY_REQUIREMENTS;
import static dev.setpoint.validator.spi.names.margo.rc3.DeviceConstraintsFields.ELIGIBILITY_RULES;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.names.margo.ComposePropertiesFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentProfileFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A deployment's profile, or one of a description's. */
public record Profile(Node node) {
    public Node id() {
        return node.get(ID);
    }

    public Node type() {
        return node.get(DeploymentProfileFields.TYPE);
    }

    /** Returns the id, or the type for a profile that has none. */
    public String label() {
        return NodeValues.either(id(), type()).text();
    }

    public Optional<Provider> provider() {
        return Provider.ofType(type().text());
    }

    /** Empty also for a provider that the revision does not have. */
    public Optional<Provider> providerIn(Revision revision) {
        return provider().filter(provider -> provider != Provider.CUSTOM || revision == Revision.RC3);
    }

    /** Returns the components in the order to install them. */
    public List<Component> components() {
        return NodeValues.viewAll(node.get(DeploymentProfileFields.COMPONENTS).items(), Component::new);
    }

    public List<String> componentNames() {
        return components().stream().map(component -> component.name().text()).toList();
    }

    /** Whether the components are there and each has a sound name, so that any other name is surely not among them. */
    public boolean namesAreSound(Findings findings) {
        List<Node> components = node.get(DeploymentProfileFields.COMPONENTS).items();
        for (Node component : components) {
            if (!Soundness.isSoundText(component.get(NAME), findings)) {
                return false;
            }
        }
        return !components.isEmpty();
    }

    public Node constraints() {
        return node.get(DeploymentProfileFields.DEVICE_CONSTRAINTS);
    }

    /** Returns what holds the {@code cpu}, {@code memory} and {@code storage} needed; before rc3, other equipment too. */
    public Node capacity() {
        return NodeValues.either(constraints().get(CAPACITY_REQUIREMENTS), node.get(REQUIRED_RESOURCES));
    }

    public Node eligibilityRules() {
        return constraints().get(ELIGIBILITY_RULES);
    }

    /** Returns the extensions of a profile or of a component. */
    public static List<Node> extensionsOf(Node owner) {
        return owner.members().stream()
                .filter(member ->
                        member.name().startsWith("x-") && member.name().endsWith("-extensions"))
                .toList();
    }

    /**
     * Returns what tells this version of the profile from another: its provider, and each component's name and version.
     *
     * @param exact whether the repositories count too, which differ for a mirror
     */
    public List<String> artifacts(boolean exact) {
        List<String> artifacts =
                new ArrayList<>(List.of(provider().map(Provider::name).orElse("")));
        for (Component component : components()) {
            Node properties = component.properties();
            String location =
                    properties.get(ComposePropertiesFields.PACKAGE_LOCATION).text();
            artifacts.add(component.name().text());
            artifacts.add(
                    properties.get(ComposePropertiesFields.REVISION).text().replace('_', '+'));
            artifacts.add(
                    exact
                            ? properties.get(ComposePropertiesFields.REPOSITORY).text() + location
                            : location.substring(location.lastIndexOf('/') + 1));
        }
        return artifacts;
    }
}
