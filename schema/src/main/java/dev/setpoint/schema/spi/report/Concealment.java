package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.spi.tree.Node;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The secrets of one piece of work: what schemas and rules have marked, and what {@link Secrets} tells by itself. */
final class Concealment {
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
