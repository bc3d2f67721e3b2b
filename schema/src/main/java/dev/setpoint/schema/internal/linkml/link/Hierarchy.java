package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The parents and children of classes and slots, through {@code is_a}, {@code mixins} and {@code apply_to}. */
final class Hierarchy {
    private final Symbols symbols;
    private final Map<Element, List<Link>> applied = new HashMap<>();
    private final Map<Element, List<Link>> knownParents = new HashMap<>();
    private final Map<Element, List<Element>> children = new HashMap<>();
    private final Map<Element, List<Element>> ancestries = new HashMap<>();
    private final Map<Element, List<Element>> lineages = new HashMap<>();

    /** A name in one definition, and the definition that it stands for. */
    record Link(Node name, Element target) {}

    Hierarchy(Symbols symbols) {
        this.symbols = symbols;
        List<Element> definitions = Stream.concat(symbols.classes().stream(), symbols.slots().stream())
                .toList();
        for (Element definition : definitions) {
            for (Link link : links(definition, Key.APPLY_TO)) {
                applied.computeIfAbsent(link.target(), target -> new ArrayList<>())
                        .add(new Link(link.name(), definition));
            }
        }
        for (Element definition : definitions) {
            for (Link link : parents(definition)) {
                children.computeIfAbsent(link.target(), parent -> new ArrayList<>())
                        .add(definition);
            }
        }
    }

    /** Returns the mixins in order, then the {@code is_a} parent: the one that wins a conflict comes first. */
    List<Link> parents(Element definition) {
        return knownParents.computeIfAbsent(definition, same -> {
            List<Link> parents = mixins(definition);
            parents.addAll(links(definition, Key.IS_A));
            return List.copyOf(parents);
        });
    }

    List<Link> mixins(Element definition) {
        List<Link> mixins = links(definition, Key.MIXINS);
        mixins.addAll(applied.getOrDefault(definition, List.of()));
        return mixins;
    }

    /** Returns the links under a key that lead to a definition of the same kind. */
    List<Link> links(Element definition, Key key) {
        List<Link> links = new ArrayList<>();
        for (Node name : definition.values(key)) {
            symbols.find(definition.kind(), name.text()).ifPresent(target -> links.add(new Link(name, target)));
        }
        return links;
    }

    /** Returns a definition and its ancestors in the reference's order of precedence. Safe on cycles. */
    List<Element> ancestors(Element definition) {
        return ancestries.computeIfAbsent(
                definition,
                same -> closure(
                        definition,
                        each -> parents(each).stream().map(Link::target).toList()));
    }

    /** Returns a definition and its descendants. Safe on cycles. */
    List<Element> descendants(Element definition) {
        return closure(definition, each -> children.getOrDefault(each, List.of()));
    }

    /** Returns the ancestors, farthest first. Even in a diamond, none comes before one of its own ancestors. */
    List<Element> lineage(Element definition) {
        return lineages.computeIfAbsent(definition, last -> {
            Set<Element> ordered = new LinkedHashSet<>();
            List<Element> nearestFirst = ancestors(last);
            for (int i = nearestFirst.size() - 1; i >= 0; i--) {
                addAfterParents(nearestFirst.get(i), ordered);
            }
            return List.copyOf(ordered);
        });
    }

    private void addAfterParents(Element definition, Set<Element> ordered) {
        if (!ordered.contains(definition)) {
            List<Link> parents = parents(definition);
            for (int i = parents.size() - 1; i >= 0; i--) {
                addAfterParents(parents.get(i).target(), ordered);
            }
            ordered.add(definition);
        }
    }

    private static List<Element> closure(Element start, Function<Element, List<Element>> neighbours) {
        Set<Element> found = new LinkedHashSet<>(List.of(start));
        Deque<Element> pending = new ArrayDeque<>(found);
        while (!pending.isEmpty()) {
            for (Element next : neighbours.apply(pending.removeLast())) {
                if (found.add(next)) {
                    pending.addLast(next);
                }
            }
        }
        return List.copyOf(found);
    }
}
