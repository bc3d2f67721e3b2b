package dev.setpoint.validator.spi.component;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.component.BaseWorkloads;
import dev.setpoint.validator.internal.component.ComponentFormat;
import dev.setpoint.validator.internal.component.Customisation;
import dev.setpoint.validator.internal.kubernetes.KubernetesFormat;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plain Kubernetes objects, each with the Component that customises it, if it has one. */
public final class ComponentSet {
    private final Map<Subject, Subject> componentOf;

    private ComponentSet(Map<Subject, Subject> componentOf) {
        this.componentOf = componentOf;
    }

    /** Pairs off documents that have passed the rules between documents. */
    public static ComponentSet of(List<Subject> subjects) {
        return new ComponentSet(new BaseWorkloads(subjects)
                .assign(subjects.stream().filter(ComponentSet::isComponent).toList()));
    }

    /** Gives a Component the only workload among the objects or else the one of its name, and checks the result. */
    public static ComponentSet of(Subject component, List<Subject> objects) {
        List<Subject> workloads = objects.stream()
                .filter(object -> new KubernetesObject(object.root()).isWorkload())
                .toList();
        BaseWorkloads bases = new BaseWorkloads(workloads);
        if (workloads.size() != 1) {
            bases.checkComplete(List.of(component), Unparsed.NONE);
        }
        Map<Subject, Subject> componentOf =
                workloads.size() == 1 ? Map.of(workloads.get(0), component) : bases.assign(List.of(component));
        workloads.forEach(base -> Customisation.check(base, componentOf.get(base), componentOf.isEmpty()));
        return new ComponentSet(componentOf);
    }

    public static boolean isComponent(Subject subject) {
        return subject.format() instanceof ComponentFormat;
    }

    public static boolean isPlainObject(Subject subject) {
        return subject.format() instanceof KubernetesFormat;
    }

    /** Reads and checks a document that has to be a Component. */
    public static Subject readComponent(Document document) {
        return read(document, new ComponentFormat(), "a Component", "start it with `kind: Component`");
    }

    /** Reads and checks an object that an Inventory has built. */
    public static Subject readObject(Document document) {
        return read(
                document,
                new KubernetesFormat(),
                "a built-in kind that Setpoint takes",
                "apply it apart from the Inventory");
    }

    public Optional<Subject> componentOf(Subject object) {
        return Optional.ofNullable(componentOf.get(object));
    }

    /** Returns an object of a set without errors as it will be applied. */
    public Node finish(Subject object) {
        return componentOf(object)
                .map(component -> Customisation.apply(component.root(), object.root()))
                .orElse(object.root());
    }

    private static Subject read(Document document, Format format, String expected, String hint) {
        Findings findings = new Findings();
        Node root = ParsedDocument.onlyRoot(document, findings);
        Subject subject = new Subject(format, ParsedDocument.partsOf(document).get(0), true, false, findings);
        if (root.exists() && format.match(root) != Format.Match.NONE) {
            format.check(subject);
        } else if (root.exists()) {
            findings.error(Format.UNRECOGNISED, root.get("kind"), "this is not " + expected, hint);
        }
        return subject;
    }
}
