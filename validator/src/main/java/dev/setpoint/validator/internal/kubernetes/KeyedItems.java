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

    /** Merges a patch, and puts the items in the order of a list: the patch's {@code $setElementOrder}, or else itself. */
    void apply(Node patch, Node sequence) {
        int freed = 0;
        for (Node item : patch.items()) {
            Entry deleted = Directives.deletes(item) ? byKey.remove(ElementOrder.keyOf(item, mergeKey)) : null;
            if (deleted != null) {
                // Kubernetes would have refused a faulty change before it came to the deletion.
                deleted.settle();
                order.remove(deleted);
                freed += deleted.items.size();
            }
        }
        Set<Entry> unplaced = new HashSet<>();
        for (Node item : patch.items()) {
            if (!Directives.deletes(item)) {
                Entry entry = entryOf(item);
                // For `$setElementOrder`, a new item takes the last place of the base if a deletion has freed one.
                if (entry.items.isEmpty() && Directives.setsOrder(sequence) && freed-- > 0) {
                    order.add(entry);
                } else if (entry.items.isEmpty()) {
                    unplaced.add(entry);
                }
                (entry.items.isEmpty() ? entry.items : entry.changes).add(item);
            }
        }
        Set<Entry> placed = new HashSet<>();
        int next = 0;
        for (Node item : sequence.items()) {
            Entry entry = byKey.get(ElementOrder.keyOf(item, mergeKey));
            if (entry != null && (Directives.setsOrder(sequence) || !Directives.deletes(item)) && placed.add(entry)) {
                next = place(entry, unplaced.contains(entry) ? -1 : order.indexOf(entry), next);
            }
        }
    }

    boolean isEmpty() {
        return order.isEmpty();
    }

    List<Node> items() {
        order.forEach(Entry::settle);
        return order.stream().flatMap(entry -> entry.items.stream()).toList();
    }

    /** Leaves an entry where it is if that is not before {@code next}, and returns the position after it. */
    private int place(Entry entry, int at, int next) {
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
