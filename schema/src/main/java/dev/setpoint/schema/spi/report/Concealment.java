package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.spi.tree.Node;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The secrets of one piece of work: what schemas and rules have marked, and what {@link Secrets} tells by itself. */
final class Concealment {
    /** The most cells that the delimiters in one secret are taken to have made. */
    private static final int MOST_PIECES = 12;

    private final Set<Node> concealed = new HashSet<>();

    void conceal(Node secret) {
        concealed.add(secret);
    }

    Collection<Node> concealed() {
        return concealed;
    }

    /** Conceals the value of a key that is at fault, if the right key could have made it a secret. */
    void suspect(Problem problem) {
        Node node = problem.place().node();
        if (node != null && node.isKey() && node.parent().isScalar() && Secrets.mayBeMisnamed(node.parent())) {
            conceal(node.parent());
        }
    }

    boolean hides(Node node) {
        if (node.isKey()) {
            return isSplitOff(node.parent());
        }
        int first = isInOverlongRow(node) ? Math.max(0, node.index() - MOST_PIECES) : node.index();
        for (int i = first; i < node.index(); i++) {
            if (isSecret(node.parent().members().get(i))) {
                return true;
            }
        }
        return isSecret(node);
    }

    /** Whether a node is a table's cell in a row with too many, where an unquoted secret may run on into the next cells. */
    static boolean isInOverlongRow(Node cell) {
        Node row = cell.parent();
        return row.isMapping()
                && !cell.isKey()
                && cell.key().start() < row.start()
                && cell.start() >= row.start()
                && row.members().get(row.members().size() - 1).end() < row.end();
    }

    private boolean isSecret(Node node) {
        for (Node above = node; !concealed.isEmpty() && above.exists(); above = above.parent()) {
            if (concealed.contains(above)) {
                return true;
            }
        }
        return Secrets.looksSecret(node);
    }

    /**
     * Returns a problem as it may be shown, now that the secrets are known. Most were worded with that knowledge, and one
     * that came earlier has a second wording. Any other that would give a secret away loses its words.
     */
    Problem disclose(Problem problem) {
        Node node = problem.place().node();
        if (node == null) {
            return problem;
        }
        Node member = node.isKey() ? node.parent() : node;
        if (isSplitOff(member)) {
            return problem.worded("YAML reads a part of a hidden value as a key", "put the whole value in quotes")
                    .fixedBy(List.of())
                    .at(problem.place().marking(member.parent()));
        }
        if (!node.isScalar() || !hides(node)) {
            return problem;
        }
        Problem discreet = problem.discreetly();
        String value = Words.quote(node.text());
        String hint = discreet.hint();
        if (discreet.message().contains(value) || (hint != null && hint.contains(value))) {
            return discreet.worded(
                    discreet.message().contains(value)
                            ? Findings.HIDDEN_VALUE + " is not right here"
                            : discreet.message(),
                    "the rule's explanation shows a wrong and a right example");
        }
        return discreet;
    }

    private boolean isSplitOff(Node member) {
        return Secrets.isSplitOff(member, this::hides);
    }
}
