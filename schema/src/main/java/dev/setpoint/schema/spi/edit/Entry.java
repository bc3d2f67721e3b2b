package dev.setpoint.schema.spi.edit;

import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a member or an item is written in its mapping or list. An alias has the position of its anchor, so a node
 * alone does not say.
 *
 * @param start the key or the dash; in a flow list, the value
 * @param lead just past the colon or the dash, where the space before the value starts
 * @param value where the value starts, past its anchor and tag
 */
record Entry(Node node, int start, int lead, int value, int end) {

    /** Returns the entries of a mapping or list, less the members that a merge key brought. */
    static List<Entry> allIn(Node container) {
        Syntax syntax = new Syntax(container.source());
        List<Entry> entries = new ArrayList<>();
        boolean flow = syntax.isFlow(container);
        int cursor = syntax.contentStart(container) + (flow ? 1 : 0);
        for (Node child : container.children()) {
            if (container.isList()) {
                int start = syntax.next(flow ? syntax.past(',', cursor) : cursor);
                entries.add(of(child, start, flow ? start : start + 1, syntax));
            } else if (child.key().start() >= container.start()) {
                entries.add(ofMember(child));
            }
            cursor = entries.isEmpty() ? cursor : entries.get(entries.size() - 1).end;
        }
        return entries;
    }

    static Entry ofMember(Node member) {
        Syntax syntax = new Syntax(member.source());
        return of(member, member.key().start(), syntax.past(':', member.key().end()), syntax);
    }

    boolean isAlias() {
        return node.start() < start;
    }

    private static Entry of(Node node, int start, int lead, Syntax syntax) {
        if (node.start() < start) {
            int alias = syntax.next(lead);
            return new Entry(node, start, lead, alias, syntax.endOfName(alias));
        }
        return node.start() == node.end()
                ? new Entry(node, start, lead, lead, lead)
                : new Entry(node, start, lead, syntax.contentStart(node), node.end());
    }
}
