package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;

/** Questions about a node together with all that is inside it. */
public final class Regions {
    private Regions() {}

    /** Whether one node was written inside another, even if it has since been copied into another tree. */
    public static boolean contains(Node outer, Node inner) {
        return outer.source().equals(inner.source()) && outer.start() <= inner.start() && inner.end() <= outer.end();
    }

    /** Returns {@code file:line}, for a message that points at a second place. */
    public static String where(Node node) {
        return Words.printable(node.source().name()) + ":" + node.place().line();
    }

    /** Whether a value has an error, or is absent where an error says that it may be only misspelt or misplaced. */
    public static boolean isInDoubt(Node value, Findings findings) {
        if (value.exists()) {
            return findings.hasErrorAt(value);
        }
        Node owner = value.parent();
        if (!owner.exists()) {
            return !owner.equals(owner.root()) && isInDoubt(owner, findings);
        }
        return (!owner.isMapping() && findings.hasErrorAt(owner))
                || owner.members().stream().anyMatch(member -> findings.hasErrorAt(member.key()));
    }

    /** Whether an error points into a node. */
    public static boolean hasErrorIn(Node node, Findings findings) {
        return findings.hasErrors()
                && (findings.hasErrorAt(node)
                        || findings.hasErrorAt(node.key())
                        || node.children().stream().anyMatch(child -> hasErrorIn(child, findings)));
    }
}
