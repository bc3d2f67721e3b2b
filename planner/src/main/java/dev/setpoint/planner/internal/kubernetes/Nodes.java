package dev.setpoint.planner.internal.kubernetes;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;

/** Builds located trees out of parts of others. Each part keeps its position, so a finding can still point at it. */
public final class Nodes {
    private Nodes() {}

    /** Returns a copy of a value, for use as the member of a mapping under the key of {@code like}. */
    public static Node member(Node like, Node value) {
        return value.copy().under(like.key().copy());
    }

    /** Returns a copy of a value under a new key, which stands where {@code at} does. */
    public static Node member(String name, Node at, Node value) {
        return value.copy().under(text(name, at.key()));
    }

    /** Makes a mapping, standing where {@code at} does, of copies of members of other mappings. */
    public static Node mapping(Collection<Node> members, Node at) {
        List<Node> copies = members.stream().map(each -> member(each, each)).toList();
        return Node.mapping(copies, at.source(), at.start(), at.end());
    }

    public static Node list(Collection<Node> items, Node at) {
        return Node.list(items.stream().map(Node::copy).toList(), at.source(), at.start(), at.end());
    }

    public static Node text(String text, Node at) {
        return Node.scalar(Kind.STRING, Node.Style.QUOTED, text, at.source(), at.start(), at.end());
    }

    /** Returns a tree without the members and items, at any depth, that a test picks. */
    public static Node without(Node tree, Predicate<Node> dropped) {
        List<Node> kept = new ArrayList<>();
        for (Node child : tree.children()) {
            if (!dropped.test(child)) {
                Node rest = without(child, dropped);
                kept.add(tree.isMapping() ? rest.under(child.key().copy()) : rest);
            }
        }
        return switch (tree.kind()) {
            case MAPPING -> Node.mapping(kept, tree.source(), tree.start(), tree.end());
            case LIST -> Node.list(kept, tree.source(), tree.start(), tree.end());
            default -> tree.copy();
        };
    }

    /** Whether the node is a member of a mapping and null. A null in a list is an item like any other. */
    public static boolean isNullMember(Node node) {
        return !node.hasValue() && node.parent().isMapping();
    }
}
