package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * A list that several patches merge into by key, as when a patch names one container many times. It gives the order of
 * {@link ElementOrder#arrange} without rebuilding the list for each patch.
 */
final class KeyedItems {
    private final String mergeKey;
    private final BiFunction<Node, List<Node>, Node> merge;
    private final Map<String, Entry> byKey = new HashMap<>();
    private final List<Entry> order = new ArrayList<>();

    KeyedItems(Node base, String mergeKey, BiFunction<Node, List<Node>, Node> merge) {
        this.mergeKey = mergeKey;
        this.merge = merge;
        for (Node item : base.items()) {
            Entry entry = entryOf(item);
            if (entry.items.isEmpty()) {
                order.add(entry);
            }
            entry.items.add(item);
        }
    }

    /** Whether each item of a list has its key, and either merges or deletes. */
    static boolean takes(Node list, String mergeKey) {
        return list.items().stream()
                .allMatch(item ->
                        item.get(mergeKey).isScalar() && (!item.has(Directives.PATCH) || Directives.deletes(item)));
    }

    void apply(Node patch) {
        for (Node item : patch.items()) {
            Entry deleted = Directives.deletes(item) ? byKey.remove(ElementOrder.keyOf(item, mergeKey)) : null;
            if (deleted != null) {
                // Kubernetes would have refused a faulty change before it came to the deletion.
                deleted.settle();
                order.remove(deleted);
            }
        }
        Set<Entry> placed = new HashSet<>();
        int next = 0;
        for (Node item : patch.items()) {
            if (!Directives.deletes(item)) {
                Entry entry = entryOf(item);
                next = placed.add(entry) ? place(entry, next) : next;
                (entry.items.isEmpty() ? entry.items : entry.changes).add(item);
            }
        }
    }

    List<Node> items() {
        order.forEach(Entry::settle);
        return order.stream().flatMap(entry -> entry.items.stream()).toList();
    }

    /** Leaves an entry where it is if that is not before {@code next}, and returns the position after it. */
    private int place(Entry entry, int next) {
        int at = entry.items.isEmpty() ? -1 : order.indexOf(entry);
        if (at >= next) {
            return at + 1;
        }
        if (at < 0) {
            order.add(next, entry);
            return next + 1;
        }
        order.add(next - 1, order.remove(at));
        return next;
    }

    private Entry entryOf(Node item) {
        return byKey.computeIfAbsent(ElementOrder.keyOf(item, mergeKey), key -> new Entry());
    }

    /** The items of one key. A base may have several, and only the first is changed. */
    private final class Entry {
        private final List<Node> items = new ArrayList<>();
        private final List<Node> changes = new ArrayList<>();

        void settle() {
            if (!changes.isEmpty()) {
                items.set(0, merge.apply(items.get(0), changes));
                changes.clear();
            }
        }
    }
}
