package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.spi.tree.Node;
import java.util.List;

/** Tells a rule which parts of a document have had their error already, so that one mistake gives one finding. */
public final class Soundness {
    private Soundness() {}

    /** Whether this is text that no finding has objected to, so that a rule may judge it further. */
    public static boolean isSoundText(Node node, Findings findings) {
        return node.isString() && !findings.hasErrorAt(node);
    }

    /** Whether no error points at this node or at anything inside it. */
    public static boolean isSound(Node node, Findings findings) {
        return !findings.hasErrors()
                || (!findings.hasErrorAt(node)
                        && !findings.hasErrorAt(node.key())
                        && node.children().stream().allMatch(child -> isSound(child, findings)));
    }

    /** Returns the member whose key was meant to be this one, and has had its error; an absent node if there is none. */
    public static Node misspeltIn(Node owner, String name, Findings findings) {
        for (Node member : owner.members()) {
            if (findings.hasErrorAt(member.key())
                    && Spelling.closest(member.name(), List.of(name)).isPresent()) {
                return member;
            }
        }
        return Node.absent(owner.source());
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
}
