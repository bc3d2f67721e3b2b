package dev.setpoint.validator.internal.margo.revision;

import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.List;

/** A path of keys, in which {@code *} stands for every item of a list. */
record Route(List<String> steps) {
    static Route of(String dotted) {
        String[] steps = dotted.split("\\.", -1);
        // The reader interns common keys, so these are then found without comparing characters.
        for (int i = 0; i < steps.length; i++) {
            steps[i] = steps[i].intern();
        }
        return new Route(List.of(steps));
    }

    /** Returns the values that are written at this path. */
    List<Node> find(Node root) {
        List<Node> found = new ArrayList<>(1);
        collect(root, 0, found);
        return found;
    }

    Route parent() {
        return new Route(steps.subList(0, steps.size() - 1));
    }

    String name() {
        return steps.get(steps.size() - 1);
    }

    private void collect(Node node, int depth, List<Node> found) {
        if (depth == steps.size()) {
            found.add(node);
        } else if (steps.get(depth).equals("*")) {
            for (int i = 0; node.isList() && i < node.childCount(); i++) {
                collect(node.child(i), depth + 1, found);
            }
        } else if (node.has(steps.get(depth))) {
            collect(node.get(steps.get(depth)), depth + 1, found);
        }
    }

    @Override
    public String toString() {
        return String.join(".", steps);
    }
}
