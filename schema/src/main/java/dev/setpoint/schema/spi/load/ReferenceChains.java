package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The references that are followed without going into a member or an item. A chain of them may be of any length. */
final class ReferenceChains {
    private static final RuleId CYCLE = RuleId.of("schema.ref-cycle");
    private static final int LONGEST_KEPT = 32;

    private final Map<String, List<Link>> links = new LinkedHashMap<>();
    private final Map<String, End> ends = new HashMap<>();

    private record Link(Node reference, String target) {}

    /** Where a chain of definitions that only refer to the next one ends, and how far off that is. */
    private record End(String name, int distance) {}

    private record Stop(String name, Iterator<Link> onward) {}

    void add(String from, Node reference, String target) {
        links.computeIfAbsent(from, key -> new ArrayList<>()).add(new Link(reference, target));
    }

    /** Drops the references that a definition has given up. */
    void forget(String from, List<String> targets) {
        links.getOrDefault(from, new ArrayList<>()).removeIf(link -> targets.contains(link.target()));
    }

    /** Reports each cycle, and shortens the long chains, which all that walks the schema would follow on its stack. */
    void settle(ObjectNode definitions, Findings findings) {
        Set<String> visited = new HashSet<>();
        Set<String> onPath = new HashSet<>();
        Deque<Stop> path = new ArrayDeque<>();
        for (String start : links.keySet()) {
            if (visited.add(start)) {
                enter(start, path, onPath);
            }
            while (!path.isEmpty()) {
                if (!path.element().onward().hasNext()) {
                    onPath.remove(path.element().name());
                    shorten(path.pop().name(), definitions);
                    continue;
                }
                Link link = path.element().onward().next();
                if (onPath.contains(link.target())) {
                    findings.error(
                            CYCLE,
                            link.reference(),
                            findings.quote(link.reference())
                                    + " leads back here for the same value, so a check would never end",
                            "move the reference under `properties` or `items`, or remove it");
                } else if (visited.add(link.target())) {
                    enter(link.target(), path, onPath);
                }
            }
        }
    }

    private void enter(String name, Deque<Stop> path, Set<String> onPath) {
        onPath.add(name);
        path.push(new Stop(name, links.getOrDefault(name, List.of()).iterator()));
    }

    private void shorten(String name, ObjectNode definitions) {
        List<Link> onward = links.getOrDefault(name, List.of());
        JsonNode definition = definitions.path(name);
        JsonNode sole = hasOneDemand(definition) && definition.path("allOf").size() == 1
                ? definition.path("allOf").path(0)
                : definition;
        if (onward.size() == 1 && sole instanceof ObjectNode link && link.has("$ref") && hasOneDemand(link)) {
            String next = onward.get(0).target();
            End end = ends.getOrDefault(next, new End(next, 0));
            ends.put(name, new End(end.name(), end.distance() + 1));
            if (end.distance() > LONGEST_KEPT) {
                link.put("$ref", SchemaModel.referenceTo(end.name()));
            }
        }
    }

    private static boolean hasOneDemand(JsonNode schema) {
        return schema.propertyNames().stream()
                        .filter(keyword -> Vocabulary.constrains(keyword) || keyword.startsWith("x-"))
                        .count()
                == 1;
    }
}
