package dev.setpoint.planner.component;

import dev.setpoint.model.component.Component;
import dev.setpoint.planner.internal.component.ConfigDigest;
import dev.setpoint.planner.internal.render.Rendering;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.validator.spi.component.ComponentSet;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** One pass over the steps of an Inventory. Each object that it builds is checked as if it had been read from a file. */
final class InventoryRun {
    private final Inventory inventory;
    private final Subject component;
    private final List<Subject> objects = new ArrayList<>();
    private final Set<ObjectId> taken = new HashSet<>();

    InventoryRun(Inventory inventory, Document component) {
        this.inventory = inventory;
        this.component = ComponentSet.readComponent(component);
    }

    Checked<List<ObjectNode>> run() {
        Checked<Component> bound = KubernetesYaml.bind(component.root(), Component.class, component.findings());
        if (bound.value().isEmpty()) {
            return Checked.failed(bound.report());
        }
        inventory.buildConfigMaps(bound.orElseThrow()).forEach(this::add);
        inventory.buildSecrets(bound.orElseThrow()).forEach(this::add);
        String digest = ConfigDigest.of(objects.stream().map(Subject::root).toList());
        inventory.build(bound.orElseThrow(), digest).forEach(this::add);

        ComponentSet set = ComponentSet.of(component, objects);
        if (report().hasErrors()) {
            return Checked.failed(report());
        }
        List<ObjectNode> finished = new ArrayList<>();
        for (Subject object : objects) {
            ObjectNode content = KubernetesYaml.toObject(set.finish(object));
            if (new KubernetesObject(object.root()).isWorkload()) {
                ConfigDigest.annotate(content, digest);
            }
            finished.add(content);
        }
        return Checked.of(finished, report());
    }

    private void add(HasMetadata built) {
        String name = built.getMetadata() == null ? "" : built.getMetadata().getName();
        Subject object = ComponentSet.readObject(Document.ofModel(built, "inventory/" + built.getKind() + "/" + name));
        ObjectId id = ObjectId.of(object.root());
        if (!taken.add(id)) {
            object.findings()
                    .error(
                            Rendering.DUPLICATE,
                            ObjectId.nameOf(object.root()),
                            "the Inventory has already built the " + id,
                            "build it once, or give each a name of its own");
        }
        objects.add(object);
    }

    private Report report() {
        return Report.combine(Stream.concat(Stream.of(component), objects.stream())
                .map(subject -> subject.findings().report())
                .toList());
    }
}
