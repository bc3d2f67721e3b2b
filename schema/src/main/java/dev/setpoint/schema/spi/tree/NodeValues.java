package dev.setpoint.schema.spi.tree;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import tools.jackson.core.JsonPointer;

/** Reads and compares the values of located trees. */
public final class NodeValues {
    private NodeValues() {}

    /** Returns the first node if it has a value, and otherwise the second. */
    public static Node either(Node first, Node second) {
        return first.hasValue() ? first : second;
    }

    /** Whether two trees hold the same data, whatever their layout and order of keys. */
    public static boolean sameData(Node a, Node b) {
        if (!a.hasValue() || !b.hasValue()) {
            return a.hasValue() == b.hasValue();
        }
        if (a.kind() != b.kind()) {
            return false;
        }
        return switch (a.kind()) {
            case MAPPING ->
                a.members().stream().allMatch(member -> sameData(member, b.get(member.name())))
                        && b.members().stream().allMatch(member -> !member.hasValue() || a.has(member.name()));
            case LIST ->
                a.items().size() == b.items().size()
                        && IntStream.range(0, a.items().size()).allMatch(i -> sameData(a.get(i), b.get(i)));
            case NUMBER -> Scalars.number(a.text()).compareTo(Scalars.number(b.text())) == 0;
            case BOOLEAN -> a.text().equalsIgnoreCase(b.text());
            default -> a.text().equals(b.text());
        };
    }

    /** Returns the exact value of a number, or of text that spells one in decimal. */
    public static Optional<BigDecimal> number(Node node) {
        String text = node.text();
        // Parsing is quadratic, and BigDecimal also takes the digits of other scripts.
        boolean readable = text.length() <= 1000 && Scalars.kindOf(text) == Node.Kind.NUMBER;
        try {
            return readable
                    ? Optional.of(node.isString() ? new BigDecimal(text) : Scalars.number(text))
                    : Optional.empty();
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** Follows a JSON pointer as far as the tree has it. */
    public static Node nearest(Node root, String pointer) {
        Node node = root;
        for (JsonPointer rest = JsonPointer.compile(pointer); !rest.matches(); rest = rest.tail()) {
            Node child = node.isList() ? node.get(rest.getMatchingIndex()) : node.get(rest.getMatchingProperty());
            if (!child.exists()) {
                break;
            }
            node = child;
        }
        return node;
    }

    /** Returns {@code file:line}, for a finding that refers to a second place. */
    public static String where(Node node) {
        return node.source().name() + ":" + node.place().line();
    }

    /** Returns the texts of the scalars among some nodes. */
    public static List<String> texts(List<Node> nodes) {
        return nodes.stream().filter(Node::isScalar).map(Node::text).toList();
    }

    /** Wraps each node in a view, without the cost of a stream. */
    public static <T> List<T> viewAll(List<Node> nodes, Function<Node, T> view) {
        List<T> views = new ArrayList<>(nodes.size());
        for (Node node : nodes) {
            views.add(view.apply(node));
        }
        return views;
    }
}
