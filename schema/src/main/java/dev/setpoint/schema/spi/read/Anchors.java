package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The anchors of one document. An alias is a copy, and is paid for before it is made. */
final class Anchors {
    private static final RuleId UNDEFINED = RuleId.of("alias.undefined");
    private static final RuleId RECURSIVE = RuleId.of("alias.recursive");

    /** Copies share their text, but each is checked and written on its own, so long text costs more than one node. */
    private static final int CHARACTERS_PER_NODE = 256;

    private final ReadingBudget budget;
    private final Faults faults;
    private final Map<String, Anchor> byName = new HashMap<>();

    /** A name for a node, which has none until its end has been read. */
    static final class Anchor {
        private @Nullable Node node;

        void set(Node finished) {
            node = finished;
        }
    }

    Anchors(ReadingBudget budget, Faults faults) {
        this.budget = budget;
        this.faults = faults;
    }

    Anchor define(String name) {
        Anchor anchor = new Anchor();
        byName.put(name, anchor);
        return anchor;
    }

    /** Returns the node for an alias that stands inside {@code depth} mappings and lists. */
    Node expand(String name, Place alias, int depth) {
        Anchor anchor = byName.get(name);
        if (anchor == null) {
            String hint = "define the anchor earlier in the same document, or quote the value if it is text";
            return unresolved(UNDEFINED, name, alias, " is an alias of an undefined anchor", hint);
        }
        Node original = anchor.node;
        if (original == null) {
            String hint = "data cannot hold itself; move the alias out of the anchored value";
            return unresolved(RECURSIVE, name, alias, " is an alias inside its own anchor", hint);
        }
        pay(original, alias, depth);
        try {
            Node copy = original.copy();
            faults.copy(original, copy);
            return copy;
        } catch (StackOverflowError e) {
            throw new Refusal(ReadingBudget.tooDeepForStack(alias));
        }
    }

    private void pay(Node original, Place alias, int depth) {
        List<Node> level = List.of(original);
        for (int reached = depth + 1; !level.isEmpty(); reached++) {
            List<Node> below = new ArrayList<>();
            long cost = 0;
            for (Node node : level) {
                if ((node.isMapping() || node.isList()) && !budget.allowsDepth(reached)) {
                    throw budget.tooDeep(alias);
                }
                cost += costOf(node);
                for (Node member : node.members()) {
                    cost += costOf(member.key());
                }
                below.addAll(node.children());
            }
            budget.spendAliasNodes(cost, alias);
            level = below;
        }
    }

    private static int costOf(Node node) {
        return 1 + node.text().length() / CHARACTERS_PER_NODE;
    }

    private Node unresolved(RuleId rule, String name, Place alias, String fault, String hint) {
        Node standIn = TreeBuilder.standIn("*" + name, alias);
        faults.add(Problem.error(rule, standIn, Words.quote(standIn.text()) + fault, hint)
                .orIfSecret(Findings.HIDDEN_VALUE + fault, hint));
        return standIn;
    }
}
