package dev.setpoint.schema.spi.edit;

import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gathers changes to the nodes of a tree, and then {@linkplain Derive derives} the changed tree in one pass. The tree
 * itself stays as it is, and a change to a node that is not in it does nothing.
 */
public final class TreeEdit {
    private final Node root;
    private final Set<Node> removed = new HashSet<>();
    private final Map<Node, Node> replaced = new HashMap<>();
    private final Map<Node, String> renamed = new HashMap<>();
    private final Map<Node, List<Addition>> additions = new HashMap<>();
    private int standIns;

    /** A value to put at a path below its owner; with none, a stand-in. */
    private record Addition(List<String> path, @Nullable Node value) {}

    public TreeEdit(Node root) {
        this.root = root;
    }

    /** Leaves out a member or an item. */
    public TreeEdit remove(Node node) {
        removed.add(node);
        return this;
    }

    /** Puts another value in a node's place, under the same key. */
    public TreeEdit replace(Node node, Node value) {
        replaced.put(node, value);
        return this;
    }

    public TreeEdit rename(Node member, String name) {
        renamed.put(member, name);
        return this;
    }

    /** Adds a value at a path below a mapping, with the mappings on the way, unless one is there and stays. */
    public TreeEdit add(Node owner, List<String> path, Node value) {
        return add(owner, new Addition(path, value));
    }

    /** Adds text that nobody wrote and no finding is about, so that a schema does not miss the field. */
    public TreeEdit addStandIn(Node owner, List<String> path) {
        return add(owner, new Addition(path, null));
    }

    /** Puts a stand-in for a field, whether it is written or missing, so that a schema passes over it. */
    public TreeEdit waive(Node owner, String... path) {
        return remove(owner.at(path)).addStandIn(owner, List.of(path));
    }

    public boolean isEmpty() {
        return removed.isEmpty() && replaced.isEmpty() && renamed.isEmpty() && additions.isEmpty();
    }

    /** Returns the changed tree without its stand-ins. */
    public Node result() {
        return isEmpty() ? root : changed(root, false);
    }

    public Node resultWithStandIns() {
        return isEmpty() ? root : changed(root, true);
    }

    private TreeEdit add(Node owner, Addition addition) {
        Node next = owner.get(addition.path.get(0));
        if (addition.path.size() > 1 && next.isMapping()) {
            return add(next, below(addition));
        }
        additions.computeIfAbsent(owner, node -> new ArrayList<>()).add(addition);
        return this;
    }

    private Node changed(Node node, boolean withStandIns) {
        Node replacement = replaced.get(node);
        if (replacement != null || !(node.isMapping() || node.isList())) {
            return Derive.copy(replacement != null ? replacement : node);
        }
        List<Node> children = new ArrayList<>();
        for (Node child : node.children()) {
            if (!removed.contains(child)) {
                Node value = changed(child, withStandIns);
                String name = renamed.get(child);
                children.add(
                        node.isList()
                                ? value
                                : name == null ? Derive.member(child, value) : Derive.member(name, child, value));
            }
        }
        if (node.isList()) {
            return Derive.list(children, node);
        }
        if (additions.containsKey(node)) {
            List<Addition> wanted = new ArrayList<>(additions.get(node));
            Set<String> taken = new HashSet<>(children.stream().map(Node::name).toList());
            wanted.removeIf(each -> taken.contains(each.path.get(0)) || (each.value == null && !withStandIns));
            children.addAll(added(node, wanted, withStandIns));
        }
        return Derive.mapping(children, node);
    }

    private List<Node> added(Node owner, List<Addition> wanted, boolean withStandIns) {
        Map<String, List<Addition>> byName = new LinkedHashMap<>();
        wanted.forEach(each -> byName.computeIfAbsent(each.path.get(0), name -> new ArrayList<>())
                .add(below(each)));
        List<Node> members = new ArrayList<>();
        byName.forEach((name, below) -> {
            Addition first = below.get(0);
            Node value;
            if (!first.path.isEmpty()) {
                below.removeIf(each -> each.path.isEmpty());
                value = Derive.mapping(added(owner, below, withStandIns), owner);
            } else if (first.value != null) {
                value = changed(first.value, withStandIns);
            } else {
                // Each stand-in differs, since its field may be a unique key.
                value = owner.standIn("stand-in-" + standIns++);
            }
            members.add(
                    first.value != null
                            ? Derive.member(name, first.value, value)
                            : value.under(owner.key().standIn(name)));
        });
        return members;
    }

    private static Addition below(Addition addition) {
        return new Addition(addition.path.subList(1, addition.path.size()), addition.value);
    }
}
