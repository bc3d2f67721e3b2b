package dev.setpoint.planner.component;

import dev.setpoint.model.component.Component;
import dev.setpoint.planner.internal.component.ComponentRenderer;
import dev.setpoint.planner.internal.component.ConfigDigest;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.component.BaseFit;
import dev.setpoint.validator.internal.component.Bases;
import dev.setpoint.validator.internal.component.ComponentFormat;
import dev.setpoint.validator.internal.kubernetes.KubernetesFormat;
import dev.setpoint.validator.internal.kubernetes.KubernetesYaml;
import dev.setpoint.validator.internal.kubernetes.ObjectId;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Subject;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** One pass over the steps of an Inventory. Each object that it builds is checked as if it had been read from a file. */
final class InventoryRun {
    private static final RuleId UNRECOGNISED = RuleId.of("document.unrecognised");
    private static final RuleId DUPLICATE = RuleId.of("unit.duplicate");
    private static final Format COMPONENTS = new ComponentFormat();
    private static final Format OBJECTS = new KubernetesFormat();

    private final Inventory inventory;
    private final Subject component;
    private final List<Subject> objects = new ArrayList<>();
    private final Set<ObjectId> taken = new HashSet<>();

    InventoryRun(Inventory inventory, Document component) {
        this.inventory = inventory;
        this.component = inspect(component, COMPONENTS, "a Component", "start it with `kind: Component`");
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

        Map<Subject, Subject> componentOf = assign();
        componentOf.keySet().forEach(base -> BaseFit.check(component, base));
        if (report().hasErrors()) {
            return Checked.failed(report());
        }
        List<ObjectNode> finished = new ArrayList<>();
        for (Subject object : objects) {
            ObjectNode content = KubernetesYaml.toObject(ComponentRenderer.finish(object, componentOf.get(object)));
            if (Bases.isWorkload(object)) {
                ConfigDigest.annotate(content, digest);
            }
            finished.add(content);
        }
        return Checked.of(finished, report());
    }

    private Map<Subject, Subject> assign() {
        List<Subject> workloads = objects.stream().filter(Bases::isWorkload).toList();
        if (workloads.size() == 1) {
            return Map.of(workloads.get(0), component);
        }
        Bases bases = new Bases(workloads);
        bases.checkComplete(List.of(component));
        return bases.assign(List.of(component));
    }

    private void add(HasMetadata built) {
        String name = built.getMetadata() == null ? "" : built.getMetadata().getName();
        Subject object = inspect(
                Document.ofModel(built, "inventory/" + built.getKind() + "/" + name),
                OBJECTS,
                "a built-in kind that Setpoint takes",
                "apply it apart from the Inventory");
        ObjectId id = ObjectId.of(object.root());
        if (!taken.add(id)) {
            object.findings()
                    .error(
                            DUPLICATE,
                            object.root().at("metadata", "name"),
                            "the Inventory has already built the " + id,
                            "build it once, or give each a name of its own");
        }
        objects.add(object);
    }

    private static Subject inspect(Document document, Format format, String expected, String hint) {
        Findings findings = new Findings();
        Node root = ParsedDocument.onlyRoot(document, findings);
        Subject subject = new Subject(format, ParsedDocument.partsOf(document).get(0), true, findings);
        if (root.exists() && format.match(root) != Format.Match.NONE) {
            format.check(subject);
        } else if (root.exists()) {
            findings.error(UNRECOGNISED, root.get("kind"), "this is not " + expected, hint);
        }
        return subject;
    }

    private Report report() {
        return Report.combine(Stream.concat(Stream.of(component), objects.stream())
                .map(subject -> subject.findings().report())
                .toList());
    }
}
