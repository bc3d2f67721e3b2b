package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The dependencies among workloads. It keeps its own stacks, so a chain of any length is fine. */
public final class DependencyGraph {
    private final Map<String, Node> workloads = new LinkedHashMap<>();
    private final List<List<Node>> groups = new ArrayList<>();

    /** A workload that the search has reached, as Tarjan's algorithm for strongly connected components keeps it. */
    private static final class Visit {
        final Node workload;
        final Iterator<Node> pending;
        final int index;
        int lowest;
        boolean grouped;

        Visit(Node workload, int index) {
            this.workload = workload;
            this.pending = workload.get(WorkloadFields.DEPENDENCIES).members().iterator();
            this.index = index;
            this.lowest = index;
        }
    }

    public DependencyGraph(List<Node> all) {
        all.forEach(workload -> workloads.putIfAbsent(workload.name(), workload));
        Map<String, Visit> visits = new HashMap<>();
        for (Node workload : workloads.values()) {
            if (!visits.containsKey(workload.name())) {
                search(workload, visits);
            }
        }
    }

    /** Returns the names in written order, except that each comes after those it depends on. */
    public List<String> startOrder() {
        return groups.stream().flatMap(List::stream).map(Node::name).toList();
    }

    /** Returns a shortest cycle of each group of workloads that wait for one another, as the entries that form it. */
    List<List<Node>> cycles() {
        return groups.stream()
                .map(this::cycleIn)
                .filter(cycle -> !cycle.isEmpty())
                .toList();
    }

    private void search(Node start, Map<String, Visit> visits) {
        Deque<Visit> path = new ArrayDeque<>();
        Deque<Visit> ungrouped = new ArrayDeque<>();
        Consumer<Node> enter = workload -> {
            Visit visit = new Visit(workload, visits.size());
            visits.put(workload.name(), visit);
            path.push(visit);
            ungrouped.push(visit);
        };
        enter.accept(start);
        while (!path.isEmpty()) {
            Visit visit = path.element();
            if (visit.pending.hasNext()) {
                String name = visit.pending.next().name();
                Visit known = visits.get(name);
                if (known == null && workloads.containsKey(name)) {
                    enter.accept(workloads.get(name));
                } else if (known != null && !known.grouped) {
                    visit.lowest = Math.min(visit.lowest, known.index);
                }
            } else if (path.pop().lowest == visit.index) {
                group(visit, ungrouped);
            } else {
                path.element().lowest = Math.min(path.element().lowest, visit.lowest);
            }
        }
    }

    private void group(Visit first, Deque<Visit> ungrouped) {
        List<Node> group = new ArrayList<>();
        while (!first.grouped) {
            Visit member = ungrouped.pop();
            member.grouped = true;
            group.add(member.workload);
        }
        Collections.reverse(group);
        groups.add(group);
    }

    private List<Node> cycleIn(List<Node> group) {
        Map<String, Node> members = group.stream().collect(Collectors.toMap(Node::name, workload -> workload));
        String start = group.get(0).name();
        Map<String, Node> reachedBy = new HashMap<>();
        Deque<Node> queue = new ArrayDeque<>(List.of(group.get(0)));
        while (!queue.isEmpty() && !reachedBy.containsKey(start)) {
            for (Node dependency :
                    queue.remove().get(WorkloadFields.DEPENDENCIES).members()) {
                Node next = members.get(dependency.name());
                if (next != null && reachedBy.putIfAbsent(dependency.name(), dependency) == null) {
                    queue.add(next);
                }
            }
        }
        List<Node> cycle = new ArrayList<>();
        for (Node entry = reachedBy.remove(start); entry != null; entry = reachedBy.remove(ownerOf(entry))) {
            cycle.add(entry);
        }
        Collections.reverse(cycle);
        return cycle;
    }

    static String ownerOf(Node dependency) {
        return dependency.parent().parent().name();
    }
}
