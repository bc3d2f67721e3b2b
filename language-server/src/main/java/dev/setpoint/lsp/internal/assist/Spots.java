package dev.setpoint.lsp.internal.assist;

import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Searches trees in written order, keys included. */
final class Spots {
    private Spots() {}

    static Optional<Node> first(List<Node> roots, Predicate<Node> test) {
        List<Node> found = all(roots, test);
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
    }

    static List<Node> all(List<Node> roots, Predicate<Node> test) {
        List<Node> found = new ArrayList<>();
        roots.forEach(root -> add(root, test, found));
        return found;
    }

    private static void add(Node node, Predicate<Node> test, List<Node> found) {
        if (node.key().isKey() && test.test(node.key())) {
            found.add(node.key());
        }
        if (test.test(node)) {
            found.add(node);
        }
        node.children().forEach(child -> add(child, test, found));
    }
}
