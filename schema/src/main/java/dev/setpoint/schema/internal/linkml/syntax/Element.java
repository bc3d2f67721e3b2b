package dev.setpoint.schema.internal.linkml.syntax;

import dev.setpoint.schema.spi.tree.Located;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A schema, a definition or an expression as it is written. Each value has the form that its key calls for, and keeps
 * its position. Elements compare by identity.
 */
public final class Element implements Located {
    private final Metaclass kind;
    private final Node nameNode;
    private final Origin origin;
    private final Map<Key, List<Node>> values;
    private final Map<Key, List<Element>> children;
    private final Map<Key, Map<String, Node>> tables;

    /** An element has a few of a hundred keys, so nearly every question is about one that it lacks. */
    private final EnumSet<Key> keys = EnumSet.noneOf(Key.class);

    Element(
            Metaclass kind,
            Node nameNode,
            Origin origin,
            Map<Key, List<Node>> values,
            Map<Key, List<Element>> children,
            Map<Key, Map<String, Node>> tables) {
        this.kind = kind;
        this.nameNode = nameNode;
        this.origin = origin;
        this.values = values;
        this.children = children;
        this.tables = tables;
        keys.addAll(values.keySet());
        keys.addAll(children.keySet());
    }

    public Metaclass kind() {
        return kind;
    }

    /** Returns the name of a definition. An expression has none that means anything. */
    public String name() {
        return nameNode.text();
    }

    public Origin origin() {
        return origin;
    }

    @Override
    public Place place() {
        return nameNode.place();
    }

    /** Returns the mapping that is written for the element. */
    public Node body() {
        return nameNode.isMapping() ? nameNode : nameNode.parent();
    }

    public boolean has(Key key) {
        return keys.contains(key);
    }

    public boolean hasAny(List<Key> some) {
        for (Key key : some) {
            if (has(key)) {
                return true;
            }
        }
        return false;
    }

    public Optional<Node> value(Key key) {
        List<Node> found = values(key);
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
    }

    public List<Node> values(Key key) {
        return has(key) ? values.getOrDefault(key, List.of()) : List.of();
    }

    public Optional<String> text(Key key) {
        return value(key).map(Node::text);
    }

    public List<String> texts(Key key) {
        return has(key) ? values(key).stream().map(Node::text).toList() : List.of();
    }

    public boolean isTrue(Key key) {
        return value(key).flatMap(Literals::flag).orElse(false);
    }

    public Optional<Integer> count(Key key) {
        return value(key).flatMap(Literals::count);
    }

    public Optional<Element> child(Key key) {
        List<Element> found = children(key);
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
    }

    public List<Element> children(Key key) {
        return has(key) ? children.getOrDefault(key, List.of()) : List.of();
    }

    /** Returns prefixes, settings or annotations, each reduced to its value. */
    public Map<String, Node> table(Key key) {
        return tables.getOrDefault(key, Map.of());
    }

    public void forEachValue(BiConsumer<Key, Node> visitor) {
        for (Map.Entry<Key, List<Node>> entry : values.entrySet()) {
            for (Node value : entry.getValue()) {
                visitor.accept(entry.getKey(), value);
            }
        }
    }

    /** Visits this element and all that are inside it. */
    public void walk(Consumer<Element> visitor) {
        visitor.accept(this);
        for (List<Element> siblings : children.values()) {
            for (Element child : siblings) {
                child.walk(visitor);
            }
        }
    }

    Element withChildren(Map<Key, List<Element>> others) {
        return new Element(kind, nameNode, origin, values, others, tables);
    }

    /** Returns this element without some of its keys. */
    public Element without(Set<Key> dropped) {
        Set<Key> kept = EnumSet.allOf(Key.class);
        kept.removeAll(dropped);
        return retaining(kept, table(Key.ANNOTATIONS).keySet());
    }

    /** Returns this element with only some of its keys and annotations. */
    public Element retaining(Set<Key> kept, Set<String> annotations) {
        Map<Key, List<Node>> keptValues = new TreeMap<>(values);
        Map<Key, List<Element>> keptChildren = new TreeMap<>(children);
        Map<String, Node> keptAnnotations = new LinkedHashMap<>(table(Key.ANNOTATIONS));
        keptValues.keySet().retainAll(kept);
        keptChildren.keySet().retainAll(kept);
        keptAnnotations.keySet().retainAll(annotations);
        return new Element(kind, nameNode, origin, keptValues, keptChildren, Map.of(Key.ANNOTATIONS, keptAnnotations));
    }
}
