package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Node.Style;
import dev.setpoint.schema.spi.tree.Place;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.UnaryOperator;

/** Makes changed copies of nodes, at the same positions, and leads findings about them back to what was written. */
final class Copies {
    private final IdentityHashMap<Node, Node> originals = new IdentityHashMap<>();

    /** Copies a tree with each string, number and boolean as text. */
    Node asText(Node node) {
        return node.isScalar() ? text(node) : map(node, this::asText);
    }

    /** Returns the written text of any scalar, as if it were quoted. */
    Node text(Node node) {
        Style style = node.style() == Style.PLAIN ? Style.QUOTED : node.style();
        return of(node, Node.scalar(Kind.STRING, style, node.text(), node.source(), node.start(), node.end()));
    }

    /** Copies a mapping or list with each child changed, and a scalar as it is. */
    Node map(Node node, UnaryOperator<Node> change) {
        if (node.isMapping()) {
            return mapping(
                    node,
                    node.members().stream()
                            .map(member -> member(member, member.name(), change.apply(member)))
                            .toList());
        }
        if (node.isList()) {
            return of(
                    node,
                    Node.list(node.items().stream().map(change).toList(), node.source(), node.start(), node.end()));
        }
        return of(node, node.copy());
    }

    Node mapping(Node original, List<Node> members) {
        return of(original, Node.mapping(members, original.source(), original.start(), original.end()));
    }

    /** Puts a value under a key that stands where the original's does. */
    Node member(Node original, String name, Node value) {
        Node key = original.key();
        return value.under(of(key, Node.scalar(Kind.STRING, Style.QUOTED, name, key.source(), key.start(), key.end())));
    }

    Node originalOf(Node copy) {
        return originals.getOrDefault(copy, copy);
    }

    /** Gives a problem the pointer of what was written, which differs below a misspelt key. */
    Problem atOriginal(Problem problem) {
        Place place = problem.place();
        Node node = place.node();
        return node == null
                ? problem
                : new Problem(
                        problem.rule(),
                        problem.severity(),
                        new Place(place.source(), place.start(), place.end(), originalOf(node)),
                        problem.message(),
                        problem.hint());
    }

    private Node of(Node original, Node copy) {
        originals.put(copy, original);
        return copy;
    }
}
