package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The part of a strategic merge that concerns lists. */
final class ListMerger {
    private static final RuleId MIXED = RuleId.of("patch.unmergeable-list");
    private static final RuleId OUT_OF_ORDER = RuleId.of("patch.order-conflict");

    private final MappingMerger mappings;
    private final Findings findings;

    ListMerger(MappingMerger mappings, Findings findings) {
        this.mappings = mappings;
        this.findings = findings;
    }

    /**
     * Applies one change after another, and returns the member that results. A change is a list of the base's name, or a
     * directive about that list.
     */
    Node merge(Node base, List<Node> changes, KubernetesType itemType, PatchStrategy strategy) {
        String mergeKey = strategy.mergeKey();
        Node list = base;
        for (int next = 0; next < changes.size(); ) {
            int end = next;
            while (end < changes.size() && isPlain(changes.get(end), base.name(), mergeKey)) {
                end++;
            }
            if (end - next > 1 && KeyedItems.takes(list, mergeKey)) {
                list = mergeAtOnce(list, changes.subList(next, end), itemType, mergeKey);
                next = end;
            }
            for (end = Math.min(Math.max(end, next + 1), changes.size()); next < end; next++) {
                list = mergeOne(list, changes.get(next), itemType, strategy);
            }
        }
        return list;
    }

    /** Whether a change is free of mistakes, and of the oddities that {@link KeyedItems} leaves out. */
    private boolean isPlain(Node change, String name, String mergeKey) {
        if (mergeKey.isEmpty() || !KeyedItems.takes(change, mergeKey)) {
            return false;
        }
        Node patch = change.parent().get(name);
        return !Directives.setsOrder(change)
                || (!change.items().isEmpty()
                        && KeyedItems.takes(patch, mergeKey)
                        && followsOrder(patch, change, mergeKey));
    }

    private Node mergeAtOnce(Node list, List<Node> changes, KubernetesType itemType, String mergeKey) {
        KeyedItems items = new KeyedItems(list, mergeKey, (item, patches) -> mappings.merge(item, patches, itemType));
        Node at = list;
        for (Node change : changes) {
            Node patch = Directives.setsOrder(change) ? change.parent().get(list.name()) : change;
            if (Directives.setsOrder(change) && items.isEmpty() && patch.items().isEmpty()) {
                reportNothingToOrder(change);
            }
            items.apply(patch, change);
            at = patch.name().equals(list.name()) ? patch : at;
        }
        return Derive.member(at, Derive.list(items.items(), at));
    }

    private Node mergeOne(Node list, Node change, KubernetesType itemType, PatchStrategy strategy) {
        if (Directives.setsOrder(change)) {
            return mergeInOrder(list, change.parent().get(list.name()), change, itemType, strategy)
                    .orElse(list);
        }
        return change.name().equals(list.name())
                ? Derive.member(change, Derive.list(merged(list, change, itemType, strategy.mergeKey()).items, change))
                : delete(list, change, itemType, strategy);
    }

    /** Applies {@code $deleteFromPrimitiveList}, which on a list of mappings turns out to be a plain merge. */
    Node delete(Node base, Node deletions, KubernetesType itemType, PatchStrategy strategy) {
        List<Node> items;
        if (areAlike(base, deletions)
                && !base.get(0).isMapping()
                && !deletions.get(0).isMapping()) {
            ElementOrder deleted = new ElementOrder(deletions.items(), "");
            items = base.items().stream().filter(item -> !deleted.has(item)).toList();
        } else {
            items = merged(base, deletions, itemType, strategy.mergeKey()).items;
        }
        return Derive.member(base, Derive.list(items, base));
    }

    /** Applies {@code $setElementOrder}. Either list may be absent, and if both are there is no result. */
    Optional<Node> mergeInOrder(Node base, Node patch, Node order, KubernetesType itemType, PatchStrategy strategy) {
        String mergeKey = strategy.mergeKey();
        if (!followsOrder(patch, order, mergeKey) || (!base.exists() && !patch.exists()) || !areAlike(base, patch)) {
            return Optional.empty();
        }
        Merged merged;
        if (!patch.exists()) {
            merged = new Merged(base.items(), base.items());
        } else if (!base.exists()) {
            merged = new Merged(
                    Derive.without(patch, node -> node.has(Directives.PATCH)).items(), List.of());
        } else if (strategy.sort() == PatchStrategy.Sort.MERGE) {
            merged = merged(base, patch, itemType, mergeKey);
        } else {
            merged = new Merged(patch.items(), base.items());
        }
        if (base.items().isEmpty() && patch.items().isEmpty()) {
            reportNothingToOrder(order);
        }
        boolean keyed = haveKeys(merged.items, mergeKey, order) && haveKeys(order.items(), mergeKey, order);
        if (!keyed) {
            return Optional.empty();
        }
        Node at = patch.exists() ? patch : base;
        List<Node> items = ElementOrder.arrange(merged.items, order.items(), merged.baseOrder, mergeKey);
        return Optional.of(Derive.member(at, Derive.list(items, at)));
    }

    private void reportNothingToOrder(Node order) {
        findings.error(MIXED, order, "there are no items to put in order", "remove " + Words.quote(order.name()));
    }

    private Merged merged(Node base, Node patch, KubernetesType itemType, String mergeKey) {
        List<Node> baseItems = base.items();
        if (!areAlike(base, patch)) {
            return new Merged(baseItems, baseItems);
        }
        if (base.get(0).isMapping() || patch.get(0).isMapping()) {
            return mergeByKey(base, patch, itemType, mergeKey);
        }
        Map<String, Node> distinct = new LinkedHashMap<>();
        Stream.concat(baseItems.stream(), patch.items().stream())
                .forEach(item -> distinct.putIfAbsent(ElementOrder.keyOf(item, ""), item));
        List<Node> items = List.copyOf(distinct.values());
        return new Merged(
                haveKeys(items, mergeKey, patch) ? ElementOrder.arrange(items, patch.items(), baseItems, "") : items,
                baseItems);
    }

    private Merged mergeByKey(Node base, Node patch, KubernetesType itemType, String mergeKey) {
        Map<Boolean, List<Node>> byMarker =
                patch.items().stream().collect(Collectors.partitioningBy(item -> item.has(Directives.PATCH)));
        List<Node> markers = byMarker.getOrDefault(true, List.of());
        List<Node> changes = byMarker.getOrDefault(false, List.of());
        List<Node> deletions = markers.stream().filter(Directives::deletes).toList();
        markers.forEach(marker -> Directives.checkMarker(marker, findings));
        if (!haveKeys(Stream.concat(deletions.stream(), changes.stream()).toList(), mergeKey, patch)) {
            return new Merged(base.items(), base.items());
        }
        ElementOrder deleted = new ElementOrder(deletions, mergeKey);
        List<Node> kept =
                base.items().stream().filter(item -> !deleted.has(item)).toList();
        if (markers.stream().anyMatch(Directives::replaces)) {
            return new Merged(ElementOrder.arrange(changes, List.of(), changes, mergeKey), kept);
        }
        haveKeys(kept, mergeKey, patch);

        List<Node> items = new ArrayList<>(kept);
        Map<String, Integer> positions = ElementOrder.firstPositions(kept, mergeKey);
        Map<Integer, List<Node>> changesAt = new LinkedHashMap<>();
        for (Node change : changes) {
            Integer position = positions.putIfAbsent(ElementOrder.keyOf(change, mergeKey), items.size());
            if (position == null) {
                items.add(change);
            } else {
                changesAt.computeIfAbsent(position, at -> new ArrayList<>()).add(change);
            }
        }
        changesAt.forEach((at, patches) -> items.set(at, mappings.merge(items.get(at), patches, itemType)));
        haveKeys(items, mergeKey, patch);
        // Kubernetes edits the base's list in place, so `$setElementOrder` sees a new item for each deleted one.
        List<Node> baseOrder =
                items.subList(0, Math.min(items.size(), base.items().size()));
        return new Merged(ElementOrder.arrange(items, changes, kept, mergeKey), baseOrder);
    }

    /** The patch's own items must come in the order that it sets. */
    private boolean followsOrder(Node patch, Node order, String mergeKey) {
        if (order.items().isEmpty()) {
            return true;
        }
        Iterator<Node> remaining = order.items().iterator();
        for (Node item : patch.items()) {
            if (Directives.deletes(item) && !mergeKey.isEmpty()) {
                continue;
            }
            boolean found = item.has(Directives.PATCH) && remaining.hasNext();
            if (!item.has(Directives.PATCH) && !haveKeys(List.of(item), mergeKey, order)) {
                return false;
            }
            while (!found && remaining.hasNext()) {
                found = ElementOrder.keyOf(remaining.next(), mergeKey).equals(ElementOrder.keyOf(item, mergeKey));
            }
            if (!found) {
                findings.error(
                        OUT_OF_ORDER,
                        item,
                        "this item is missing from " + Words.quote(order.name()) + ", or stands elsewhere in it",
                        "list every item of the patch there, in the same order");
                return false;
            }
        }
        return true;
    }

    /** Whether the items are scalars of a list without a merge key, or mappings that have the key. */
    private boolean haveKeys(List<Node> items, String mergeKey, Node list) {
        boolean sound = true;
        for (Node item : items) {
            if (mergeKey.isEmpty() && !item.isScalar()) {
                findings.error(
                        MIXED,
                        list,
                        Words.quote(list.name()) + " has no merge key to tell its items apart",
                        "give the whole list, without directives");
                return false;
            }
            sound &= mergeKey.isEmpty() || Directives.checkMergeKey(item, mergeKey, findings);
        }
        return sound;
    }

    private boolean areAlike(Node base, Node patch) {
        List<Node> all =
                Stream.concat(base.items().stream(), patch.items().stream()).toList();
        for (Node item : all) {
            if (!item.hasValue() || item.isList() || KubernetesYaml.kindOf(item) != KubernetesYaml.kindOf(all.get(0))) {
                findings.error(
                        MIXED,
                        item,
                        findings.quote(item) + " cannot be merged with the other items of this list",
                        "make all items mappings, or all scalars of one type");
                return false;
            }
        }
        return true;
    }

    /** The result of a merge, and the base as a later {@code $setElementOrder} sees it. */
    private record Merged(List<Node> items, List<Node> baseOrder) {}
}
