package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The problems of one document that reading got past. Each error marks a node, so that no check reports it again. */
final class Faults {
    private final List<Problem> problems = new ArrayList<>();
    private final Map<Node, Integer> errorByNode = new HashMap<>();

    void add(Problem problem) {
        Node node = problem.place().node();
        if (node != null && problem.severity() == Severity.ERROR) {
            errorByNode.put(node, problems.size());
        }
        problems.add(problem);
    }

    boolean hasErrorAt(Node node) {
        return errorByNode.containsKey(node);
    }

    /** Marks another node with this node's error, which keeps its position. */
    void move(Node from, Node to) {
        Integer index = errorByNode.remove(from);
        if (index != null) {
            problems.set(index, marking(problems.get(index), to));
            errorByNode.put(to, index);
        }
    }

    /** Marks what an alias copied as its original is marked. A report shows each such error once. */
    void copy(Node original, Node copy) {
        if (errorByNode.isEmpty()) {
            return;
        }
        Integer index = errorByNode.get(original);
        if (index != null) {
            add(marking(problems.get(index), copy));
        }
        for (int i = 0; i < original.children().size(); i++) {
            if (original.isMapping()) {
                copy(original.members().get(i).key(), copy.members().get(i).key());
            }
            copy(original.children().get(i), copy.children().get(i));
        }
    }

    List<Problem> problems() {
        return problems;
    }

    private static Problem marking(Problem problem, Node node) {
        return problem.at(problem.place().marking(node));
    }
}
