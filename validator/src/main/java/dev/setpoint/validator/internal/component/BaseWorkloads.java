package dev.setpoint.validator.internal.component;

import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the workload that each Component customises. */
public final class BaseWorkloads {
    private static final RuleId UNKNOWN = RuleId.of("workload.unknown");
    private static final RuleId AMBIGUOUS = RuleId.of("workload.ambiguous");

    private final Map<String, List<Subject>> workloadsByName = new LinkedHashMap<>();

    private final ObjectId.Index<Subject> workloads = new ObjectId.Index<>();

    public BaseWorkloads(List<Subject> objects) {
        for (Subject object : objects) {
            if (new KubernetesObject(object.root()).isWorkload()) {
                workloadsByName
                        .computeIfAbsent(idOf(object).name(), name -> new ArrayList<>())
                        .add(object);
                workloads.add(anyKind(object), object);
            }
        }
    }

    /** Returns the Component of each workload that has one, and reports those that do not pair off one to one. */
    public Map<Subject, Subject> assign(List<Subject> components) {
        Map<Subject, Subject> componentOf = new LinkedHashMap<>();
        for (Subject component : wellNamed(components)) {
            List<Subject> found = candidates(component);
            Subject earlier = found.size() == 1 ? componentOf.putIfAbsent(found.get(0), component) : null;
            if (found.size() > 1) {
                report(
                        AMBIGUOUS,
                        component,
                        "the Component fits both the " + idOf(found.get(0)) + " and the " + idOf(found.get(1)),
                        "give it the namespace of one, or rename the other");
            } else if (earlier != null) {
                report(
                        AMBIGUOUS,
                        component,
                        "the " + idOf(found.get(0)) + " already has a Component, at "
                                + NodeValues.where(earlier.root()),
                        "put all changes to a workload in one Component");
            }
        }
        return componentOf;
    }

    /** Reports the Components that fit no workload. */
    public void checkComplete(List<Subject> components, Unparsed unparsed) {
        // A workload without a name has its own error, and may be the one that is meant.
        if (workloadsByName.containsKey("")) {
            return;
        }
        for (Subject component : wellNamed(components)) {
            if (candidates(component).isEmpty()
                    && !unparsed.mayHold(idOf(component).name())) {
                ObjectId id = idOf(component);
                report(
                        UNKNOWN,
                        component,
                        "there is no Deployment, StatefulSet, DaemonSet or Job " + Words.quote(id.qualifiedName()),
                        hintForUnknown(id.name()));
            }
        }
    }

    private List<Subject> candidates(Subject component) {
        return workloads.find(anyKind(component));
    }

    private static ObjectId anyKind(Subject subject) {
        return new ObjectId("", idOf(subject).namespace(), idOf(subject).name());
    }

    private static List<Subject> wellNamed(List<Subject> components) {
        return components.stream()
                .filter(component -> ObjectId.nameOf(component.root()).isString()
                        && !component.findings().hasErrorAt(ObjectId.nameOf(component.root())))
                .toList();
    }

    private static void report(RuleId rule, Subject component, String message, String hint) {
        component.findings().error(rule, ObjectId.nameOf(component.root()), message, hint);
    }

    private static ObjectId idOf(Subject object) {
        return ObjectId.of(object.root());
    }

    private String hintForUnknown(String name) {
        List<Subject> elsewhere = workloadsByName.getOrDefault(name, List.of());
        if (!elsewhere.isEmpty()) {
            return "the " + idOf(elsewhere.get(0)) + " is in another namespace";
        }
        return workloadsByName.isEmpty()
                ? "give the file of the workload beside the Component"
                : "a Component has the name of its workload: "
                        + Spelling.closest(name, workloadsByName.keySet())
                                .map(Words::quote)
                                .orElse(Words.anyOf(workloadsByName.keySet()));
    }
}
