package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The identified objects of a set of documents. Not thread-safe. */
final class Identifiers {
    /** How many identifiers on each side of a misspelt one are compared with it, in a set too large to compare whole. */
    private static final int NEIGHBOURS = 100;

    private final InstanceClasses classes;
    private final Map<String, List<Instance>> byId = new HashMap<>();
    private final IdentityHashMap<JsonNode, Set<JsonNode>> ancestors = new IdentityHashMap<>();
    private final IdentityHashMap<JsonNode, Sorted> sortedByRange = new IdentityHashMap<>();

    /** An object by its identifier, with the classes that it may be an instance of. */
    record Instance(Node id, List<JsonNode> classes) {}

    /** A slip near the end leaves a name among its neighbours; one near the start does so when they are read backwards. */
    private record Sorted(TreeSet<String> forwards, TreeSet<String> backwards) {}

    Identifiers(InstanceClasses classes) {
        this.classes = classes;
    }

    void add(Instance instance) {
        List<Instance> same = byId.computeIfAbsent(instance.id.text(), first -> new ArrayList<>(1));
        // An inlined object may be repeated any number of times, and each reference looks through all that are kept.
        if (same.stream().noneMatch(other -> isSame(other.classes, instance.classes))) {
            same.add(instance);
        }
    }

    List<Instance> named(String id) {
        return byId.getOrDefault(id, List.of());
    }

    boolean isA(Instance instance, JsonNode range) {
        return instance.classes.stream()
                .anyMatch(each ->
                        ancestors.computeIfAbsent(each, this::withAncestors).contains(range));
    }

    /** Returns the identifiers of a class's instances, or in a large set those that are most like a text. */
    Collection<String> near(String text, JsonNode range) {
        Sorted sorted = sortedByRange.computeIfAbsent(range, this::sort);
        if (sorted.forwards.size() <= 2 * NEIGHBOURS) {
            return sorted.forwards;
        }
        return Stream.concat(
                        around(text, sorted.forwards),
                        around(reverse(text), sorted.backwards).map(Identifiers::reverse))
                .toList();
    }

    private Set<JsonNode> withAncestors(JsonNode definition) {
        Set<JsonNode> all = classes.ancestors(definition);
        all.add(definition);
        return all;
    }

    private Sorted sort(JsonNode range) {
        Sorted sorted = new Sorted(new TreeSet<>(), new TreeSet<>());
        byId.forEach((id, instances) -> {
            if (instances.stream().anyMatch(instance -> isA(instance, range))) {
                sorted.forwards.add(id);
                sorted.backwards.add(reverse(id));
            }
        });
        return sorted;
    }

    @SuppressWarnings("ReferenceEquality") // Two equal definitions are still two classes.
    private static boolean isSame(List<JsonNode> some, List<JsonNode> others) {
        return some.size() == others.size()
                && IntStream.range(0, some.size()).allMatch(i -> some.get(i) == others.get(i));
    }

    private static Stream<String> around(String text, NavigableSet<String> names) {
        return Stream.concat(
                Stream.iterate(names.lower(text), Objects::nonNull, names::lower)
                        .limit(NEIGHBOURS),
                Stream.iterate(names.higher(text), Objects::nonNull, names::higher)
                        .limit(NEIGHBOURS));
    }

    private static String reverse(String text) {
        return new StringBuilder(text).reverse().toString();
    }
}
