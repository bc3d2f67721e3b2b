package dev.setpoint.validator.internal.component;

import dev.setpoint.schema.internal.report.RuleId;
import dev.setpoint.schema.internal.report.Spelling;
import dev.setpoint.schema.internal.report.Words;
import dev.setpoint.schema.internal.tree.Node;
import dev.setpoint.validator.internal.Subject;
import dev.setpoint.validator.internal.kubernetes.ObjectId;
import dev.setpoint.validator.internal.kubernetes.ObjectKind;
import dev.setpoint.validator.internal.kubernetes.Regions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the workload that each Component customises. */
public final class Bases {
    private static final RuleId UNKNOWN = RuleId.of("workload.unknown");
    private static final RuleId AMBIGUOUS = RuleId.of("workload.ambiguous");
    private static final Set<String> KINDS = Set.of("Deployment", "StatefulSet", "DaemonSet", "Job");

    private final Map<String, List<Subject>> workloadsByName = new LinkedHashMap<>();

    public Bases(List<Subject> objects) {
        for (Subject object : objects) {
            if (isWorkload(object)) {
                workloadsByName
                        .computeIfAbsent(ObjectId.of(object.root()).name(), name -> new ArrayList<>())
                        .add(object);
            }
        }
    }

    /** Whether a Component can customise the object. */
    public static boolean isWorkload(Subject object) {
        return ObjectKind.meantBy(object.root())
                .filter(kind -> KINDS.contains(kind.name()))
                .isPresent();
    }

    /** Returns the Component of each workload that has one, and reports the Components that fit none or several. */
    public Map<Subject, Subject> assign(List<Subject> components) {
        Map<Subject, Subject> componentOf = new LinkedHashMap<>();
        for (Subject component : components) {
            Node name = component.root().at("metadata", "name");
            if (!name.isString() || component.findings().hasErrorAt(name)) {
                continue;
            }
            Optional<Subject> base = find(name, component);
            Subject earlier = base.isPresent() ? componentOf.putIfAbsent(base.get(), component) : null;
            if (earlier != null) {
                component
                        .findings()
                        .error(
                                AMBIGUOUS,
                                name,
                                "the " + ObjectId.of(base.orElseThrow().root()) + " already has a Component, at "
                                        + Regions.where(earlier.root()),
                                "put all changes to a workload in one Component");
            }
        }
        return componentOf;
    }

    private Optional<Subject> find(Node name, Subject component) {
        ObjectId id = ObjectId.of(component.root());
        List<Subject> named = workloadsByName.getOrDefault(id.name(), List.of());
        List<Subject> found = ObjectId.inNamespace(id.namespace(), named, workload -> ObjectId.of(workload.root()));
        // A workload without a name has its own error, and may be the one that is meant.
        if (found.isEmpty() && !workloadsByName.containsKey("")) {
            component
                    .findings()
                    .error(
                            UNKNOWN,
                            name,
                            "there is no Deployment, StatefulSet, DaemonSet or Job " + Words.quote(id.qualifiedName()),
                            hintForUnknown(id.name(), named));
        } else if (found.size() > 1) {
            component
                    .findings()
                    .error(
                            AMBIGUOUS,
                            name,
                            "the Component fits both the "
                                    + ObjectId.of(found.get(0).root()) + " and the "
                                    + ObjectId.of(found.get(1).root()),
                            "give it the namespace of one, or rename the other");
        }
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private String hintForUnknown(String name, List<Subject> elsewhere) {
        if (!elsewhere.isEmpty()) {
            return "the " + ObjectId.of(elsewhere.get(0).root()) + " is in another namespace";
        }
        return workloadsByName.isEmpty()
                ? "give the file of the workload beside the Component"
                : "a Component has the name of its workload: "
                        + Spelling.closest(name, workloadsByName.keySet())
                                .map(Words::quote)
                                .orElse(Words.anyOf(workloadsByName.keySet()));
    }
}
