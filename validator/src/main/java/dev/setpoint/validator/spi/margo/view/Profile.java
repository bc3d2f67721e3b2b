package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import java.util.List;
import java.util.Optional;

/** A deployment's profile, or one of a description's. */
public record Profile(Node node) {
    public Node id() {
        return node.get("id");
    }

    public Node type() {
        return node.get("type");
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
        return NodeValues.viewAll(node.get("components").items(), Component::new);
    }

    public List<String> componentNames() {
        return components().stream().map(component -> component.name().text()).toList();
    }

    /** Whether the components are there and each has a sound name, so that any other name is surely not among them. */
    public boolean namesAreSound(Findings findings) {
        List<Node> components = node.get("components").items();
        for (Node component : components) {
            if (!Soundness.isSoundText(component.get("name"), findings)) {
                return false;
            }
        }
        return !components.isEmpty();
    }

    public Node constraints() {
        return node.get("deviceConstraints");
    }

    /** Returns what holds the {@code cpu}, {@code memory} and {@code storage} needed; before rc3, other equipment too. */
    public Node capacity() {
        return NodeValues.either(constraints().get("capacityRequirements"), node.get("requiredResources"));
    }

    public Node eligibilityRules() {
        return constraints().get("eligibilityRules");
    }

    /** Returns the extensions of a profile or of a component. */
    public static List<Node> extensionsOf(Node owner) {
        return owner.members().stream()
                .filter(member ->
                        member.name().startsWith("x-") && member.name().endsWith("-extensions"))
                .toList();
    }
}
