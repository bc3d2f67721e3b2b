package dev.setpoint.planner.component;

import dev.setpoint.model.component.Component;
import dev.setpoint.planner.Plan;
import dev.setpoint.planner.Renderer;
import dev.setpoint.planner.State;
import dev.setpoint.planner.internal.component.ConfigDigest;
import dev.setpoint.planner.internal.convert.OwnOutput;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.validator.spi.kubernetes.ObjectKind;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/**
 * Runs an {@link Inventory} for a Component: builds the config, digests it, builds the workloads, applies the Component
 * and checks the result. It contacts no cluster.
 *
 * <pre>{@code
 * State before = Components.render(new WebService(oldSettings), component).orElseThrow();
 * State after = Components.render(new WebService(newSettings), component).orElseThrow();
 * Plan plan = Plan.between(before, after);
 * }</pre>
 */
public final class Components {
    /** The annotation of a Pod template that holds the digest of its config. */
    public static final String CONFIG_DIGEST = ConfigDigest.ANNOTATION;

    private Components() {}

    /** Returns the objects to apply, config first. They are new objects, and those of the Inventory are left as they were. */
    public static Checked<List<HasMetadata>> build(Inventory inventory, Document component) {
        return new InventoryRun(inventory, component)
                .run()
                .map(objects -> objects.stream().map(Components::bind).toList());
    }

    public static Checked<List<HasMetadata>> build(Inventory inventory, Component component) {
        return build(inventory, documentOf(component));
    }

    /** Returns the objects as units, to be compared by {@link Plan} or written as files. */
    public static Checked<State> render(Inventory inventory, Document component) {
        return new InventoryRun(inventory, component)
                .run()
                .map(objects -> Renderer.create()
                        .render(objects.stream()
                                .map(object -> OwnOutput.asYaml(object, component.name()))
                                .toList())
                        .orElseThrow());
    }

    public static Checked<State> render(Inventory inventory, Component component) {
        return render(inventory, documentOf(component));
    }

    private static Document documentOf(Component component) {
        return Document.ofModel(component, "component");
    }

    private static HasMetadata bind(ObjectNode object) {
        ObjectKind kind = ObjectKind.named(object.path("kind").asString()).orElseThrow();
        return (HasMetadata) Binder.fromJson(object, kind.modelClass());
    }
}
