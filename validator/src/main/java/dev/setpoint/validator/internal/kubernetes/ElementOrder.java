package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The positions of a list's items by their merge key, and the order in which Kubernetes leaves a merged list. */
final class ElementOrder {
    private final String mergeKey;
    private final Map<String, Integer> positions;

    /** An empty merge key stands for a list of scalars. */
    ElementOrder(List<Node> items, String mergeKey) {
        this.mergeKey = mergeKey;
        this.positions = firstPositions(items, mergeKey);
    }

    /** The key is text, since a hash map stays quick among colliding keys only if it can compare them. */
    static String keyOf(Node item, String mergeKey) {
        JsonNode key = KubernetesYaml.toJson(mergeKey.isEmpty() ? item : item.get(mergeKey));
        return key.getNodeType() + " " + (key.isContainer() ? key.toString() : key.asString(""));
    }

    static Map<String, Integer> firstPositions(List<Node> items, String mergeKey) {
        Map<String, Integer> positions = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            positions.putIfAbsent(keyOf(items.get(i), mergeKey), i);
        }
        return positions;
    }

    /**
     * Puts the items that the patch names in its order and the others in the base's, and interleaves the two. One of the
     * others goes first only if the base had it before the next named item, so new items tend to lead.
     */
    static List<Node> arrange(List<Node> items, List<Node> patchOrder, List<Node> baseOrder, String mergeKey) {
        ElementOrder patch = new ElementOrder(patchOrder, mergeKey);
        ElementOrder base = new ElementOrder(baseOrder, mergeKey);
        List<Node> named = patch.sort(items.stream().filter(patch::has).toList());
        List<Node> others =
                base.sort(items.stream().filter(item -> !patch.has(item)).toList());

        List<Node> arranged = new ArrayList<>();
        int next = 0;
        for (Node item : named) {
            while (next < others.size() && base.hasBefore(others.get(next), item)) {
                arranged.add(others.get(next++));
            }
            arranged.add(item);
        }
        arranged.addAll(others.subList(next, others.size()));
        return arranged;
    }

    boolean has(Node item) {
        return positionOf(item) >= 0;
    }

    private boolean hasBefore(Node first, Node second) {
        return has(first) && positionOf(first) < positionOf(second);
    }

    private int positionOf(Node item) {
        return positions.getOrDefault(keyOf(item, mergeKey), -1);
    }

    private List<Node> sort(List<Node> items) {
        if (items.stream().allMatch(this::has)) {
            return items.stream()
                    .sorted(Comparator.comparingInt(this::positionOf))
                    .toList();
        }
        // Only an empty `$setElementOrder` leads here. Kubernetes then sorts by insertion, and moves an item in front
        // of every neighbour that it cannot compare it with.
        int[] ranks = items.stream().mapToInt(this::positionOf).toArray();
        List<Integer> sorted = new ArrayList<>();
        for (int i = 0; i < ranks.length; i++) {
            int at = ranks[i] < 0 ? 0 : sorted.size();
            while (at > 0 && (ranks[sorted.get(at - 1)] < 0 || ranks[i] < ranks[sorted.get(at - 1)])) {
                at--;
            }
            sorted.add(at, i);
        }
        return sorted.stream().map(items::get).toList();
    }
}
