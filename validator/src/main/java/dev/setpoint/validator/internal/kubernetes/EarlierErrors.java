package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;

/** Tells a rule where an earlier error makes a second finding pointless. */
public final class EarlierErrors {
    private EarlierErrors() {}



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
