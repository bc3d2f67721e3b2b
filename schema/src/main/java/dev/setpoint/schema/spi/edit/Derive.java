package dev.setpoint.schema.spi.edit;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Node.Style;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Builds trees out of parts of others. Each new node stands where a written one does, which is its {@link
 * Node#origin()}, and a finding about it is filed there.
 *
 * <p>A node has one parent. So a part is copied, unless it was derived and nothing holds it yet.
 */
public final class Derive {
    private Derive() {}

    /** Returns quoted text that stands where {@code at} does. */
    public static Node text(String text, Node at) {
        return scalar(Kind.STRING, Style.QUOTED, text, at);
    }

    public static Node scalar(Kind kind, Style style, String text, Node at) {
        return at.derive(kind, style, text, List.of());
    }

    public static Node list(Collection<Node> items, Node at) {
        List<Node> parts = new ArrayList<>(items.size());
        items.forEach(item -> parts.add(free(item)));
        return at.derive(Kind.LIST, Style.PLAIN, "", parts);
    }

    /** Makes a mapping of members of other mappings, or of {@link #member}s. Their names must differ. */
    public static Node mapping(Collection<Node> members, Node at) {
        List<Node> parts = new ArrayList<>(members.size());
        members.forEach(member -> parts.add(member.isLoose() ? member : member(member, member)));
        return at.derive(Kind.MAPPING, Style.PLAIN, "", parts);
    }

    /** Puts a value under the key that {@code like} has. */
    public static Node member(Node like, Node value) {
        return free(value).under(copy(like.key()));
    }

    /** Puts a value under a new key, which stands where the key of {@code at} does. */
    public static Node member(String name, Node at, Node value) {
        return free(value).under(text(name, at.key()));
    }

    /** Copies a mapping with some members put in the places of those of their names, or else at its end. */
    public static Node with(Node mapping, Collection<Node> members) {
        Map<String, Node> byName = new LinkedHashMap<>();
        mapping.members().forEach(member -> byName.put(member.name(), member));
        members.forEach(member -> byName.put(member.name(), member));
        return mapping(byName.values(), mapping);
    }

    /** Returns a deep copy with neither parent nor key. */
    public static Node copy(Node node) {
        return map(node, Derive::copy);
    }

    /** Copies a mapping or list with each child changed, and a scalar as it is. */
    public static Node map(Node node, UnaryOperator<Node> change) {
        return map(node, child -> true, change);
    }

    /** Copies a tree without the members and items, at any depth, that a test picks. */
    public static Node without(Node tree, Predicate<Node> dropped) {
        return map(tree, dropped.negate(), child -> without(child, dropped));
    }

    private static Node map(Node node, Predicate<Node> kept, UnaryOperator<Node> change) {
        List<Node> children = new ArrayList<>(node.children().size());
        for (Node child : node.children()) {
            if (kept.test(child)) {
                children.add(node.isMapping() ? member(child, change.apply(child)) : free(change.apply(child)));
            }
        }
        return node.derive(node.kind(), node.style(), node.text(), children);
    }

    private static Node free(Node node) {
        return node.isLoose() && node.key().equals(node) ? node : copy(node);
    }
}
