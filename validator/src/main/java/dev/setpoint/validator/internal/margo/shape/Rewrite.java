package dev.setpoint.validator.internal.margo.shape;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Edits to a document, made on a copy for a schema to judge. The copy keeps every position, and its findings are
 * handed back at the nodes of the original. So what has been reported or forgiven can be taken out of the schema's way.
 */
public final class Rewrite {
    private final Node root;
    private final Set<Node> dropped = new HashSet<>();
    private final Map<Node, String> respelt = new HashMap<>();
    private final Map<Node, List<Addition>> additions = new HashMap<>();

    /** A value to put at a path below its owner; with none, a stand-in. */
    private record Addition(List<String> path, @Nullable Node value) {
        Addition rest() {
            return new Addition(path.subList(1, path.size()), value);
        }
    }

    Rewrite(Node root) {
        this.root = root;
    }

    /** Leaves out a member of a mapping. */
    public void drop(Node member) {
        dropped.add(member);
    }

    /** Makes the schema pass over a field, whether it is written or missing. */
    public void waive(Node owner, String... path) {
        dropped.add(owner.at(path));
        add(owner, List.of(path), null);
    }

    /** Has the schema see a scalar as quoted text. */
    public void respell(Node scalar, String text) {
        respelt.put(scalar, text);
    }

    /** Has the schema see this text as a field's value, whatever is written there. */
    public void put(Node owner, String name, String text) {
        dropped.add(owner.get(name));
        Node value = Node.scalar(Node.Kind.STRING, Node.Style.QUOTED, text, owner.source(), owner.start(), owner.end());
        add(owner, List.of(name), value);
    }

    /** Puts a copy of a value at a path below the owner. With no value, a stand-in keeps the schema from missing one. */
    void add(Node owner, List<String> path, @Nullable Node value) {
        if (path.size() > 1 && owner.get(path.get(0)).isMapping()) {
            add(owner.get(path.get(0)), path.subList(1, path.size()), value);
        } else {
            additions.computeIfAbsent(owner, node -> new ArrayList<>()).add(new Addition(path, value));
        }
    }

    /** Returns the edited document, without stand-ins. */
    public Node result() {
        return isEmpty() ? root : new Copy(false).of(root);
    }

    /** Runs a check on the edited document, and keeps those of its findings that are at a wanted node of the original. */
    void check(BiConsumer<Node, Findings> check, Predicate<Node> wanted, Findings findings) {
        Copy copy = new Copy(true);
        Findings ofCopy = new Findings();
        check.accept(copy.of(root), ofCopy);
        List<Problem> kept = new ArrayList<>();
        for (Problem problem : ofCopy.problems()) {
            Place place = problem.place();
            Node original = copy.originals.get(place.node());
            if (original != null && wanted.test(original) && !findings.hasErrorAt(original)) {
                Place moved = new Place(place.source(), place.start(), place.end(), original);
                kept.add(new Problem(problem.rule(), problem.severity(), moved, problem.message(), problem.hint()));
            }
        }
        findings.addAll(kept);
    }

    boolean isEmpty() {
        return dropped.isEmpty() && respelt.isEmpty() && additions.isEmpty();
    }

    private final class Copy {
        private final Map<Node, Node> originals = new HashMap<>();
        private final boolean withStandIns;
        private int standIns;

        Copy(boolean withStandIns) {
            this.withStandIns = withStandIns;
        }

        Node of(Node node) {
            Node copy = switch (node.kind()) {
                case MAPPING -> Node.mapping(members(node), node.source(), node.start(), node.end());
                case LIST ->
                    Node.list(node.items().stream().map(this::of).toList(), node.source(), node.start(), node.end());
                default ->
                    respelt.containsKey(node)
                            ? text(respelt.get(node), node)
                            : scalar(node.kind(), node.style(), node.text(), node);
            };
            originals.put(copy, node);
            return copy;
        }

        private List<Node> members(Node mapping) {
            List<Node> members = new ArrayList<>();
            for (Node member : mapping.members()) {
                if (!dropped.contains(member)) {
                    members.add(of(member).under(of(member.key())));
                }
            }
            List<Addition> added = additions.getOrDefault(mapping, List.of()).stream()
                    .filter(addition ->
                            !mapping.has(addition.path.get(0)) || dropped.contains(mapping.get(addition.path.get(0))))
                    .toList();
            members.addAll(added(mapping, added));
            return members;
        }

        private List<Node> added(Node owner, List<Addition> wanted) {
            Map<String, List<Addition>> byName = new LinkedHashMap<>();
            wanted.stream()
                    .filter(addition -> withStandIns || addition.value != null)
                    .forEach(addition -> byName.computeIfAbsent(addition.path.get(0), name -> new ArrayList<>())
                            .add(addition.rest()));
            List<Node> members = new ArrayList<>();
            byName.forEach((name, below) -> members.add(member(owner, name, below)));
            return members;
        }

        private Node member(Node owner, String name, List<Addition> below) {
            Node value = below.get(0).value;
            Node key = text(name, value != null ? value.key() : owner.key());
            if (!below.get(0).path.isEmpty()) {
                Node mapping = Node.mapping(added(owner, below), owner.source(), owner.start(), owner.end());
                originals.put(mapping, owner);
                return mapping.under(key);
            }
            // Each stand-in differs, since its field may be a unique key.
            return (value != null ? of(value) : text("stand-in-" + standIns++, owner)).under(key);
        }

        private Node text(String text, Node at) {
            return scalar(Node.Kind.STRING, Node.Style.QUOTED, text, at);
        }

        private Node scalar(Node.Kind kind, Node.Style style, String text, Node at) {
            return Node.scalar(kind, style, text, at.source(), at.start(), at.end());
        }
    }
}
