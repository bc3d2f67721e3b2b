package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Place;
import java.util.Locale;

/** Holds one input to its limits. */
final class ReadingBudget {
    private static final RuleId FILE_SIZE = RuleId.of("limit.file-size");
    private static final RuleId DEPTH = RuleId.of("limit.depth");
    private static final RuleId ALIAS_NODES = RuleId.of("limit.alias-nodes");

    private static final long MIB = 1 << 20;

    /** Text is held in one string, which may take two bytes for a character. */
    private static final long LARGEST_INPUT = 1023 * MIB;

    private final Limits limits;
    private long aliasNodes;

    ReadingBudget(Limits limits) {
        this.limits = limits;
    }

    ReadingBudget copy() {
        ReadingBudget copy = new ReadingBudget(limits);
        copy.aliasNodes = aliasNodes;
        return copy;
    }

    void catchUpWith(ReadingBudget copy) {
        aliasNodes = Math.max(aliasNodes, copy.aliasNodes);
    }

    int maxBytes() {
        return (int) Math.min(limits.maxFileSize(), LARGEST_INPUT);
    }

    Problem tooLarge(Place place) {
        String limit = maxBytes() % MIB == 0 ? maxBytes() / MIB + " MiB" : grouped(maxBytes()) + " bytes";
        return Problem.error(
                FILE_SIZE,
                place,
                "the input is larger than the size limit of " + limit,
                maxBytes() < LARGEST_INPUT
                        ? "split it, or " + howToRaise(OptionName.MAX_FILE_SIZE, "withMaxFileSize")
                        : "split it; the limit cannot be raised any further");
    }

    boolean allowsDepth(int depth) {
        return depth <= limits.maxDepth();
    }

    Refusal tooDeep(Place place) {
        return new Refusal(
                DEPTH,
                place,
                "the nesting is deeper than the limit of " + grouped(limits.maxDepth()) + " levels",
                "flatten the data, or " + howToRaise(OptionName.MAX_DEPTH, "withMaxDepth"));
    }

    /** A raised depth limit can let in more than the stack holds. */
    static Problem tooDeepForStack(Place place) {
        return Problem.error(
                DEPTH,
                place,
                "the nesting is too deep for the stack of this thread",
                "flatten the data, or give Java a larger stack with `-Xss`");
    }

    void spendAliasNodes(long nodes, Place alias) {
        aliasNodes += nodes;
        if (isSpent()) {
            throw new Refusal(
                    ALIAS_NODES,
                    alias,
                    "expanding aliases adds more than the limit of " + grouped(limits.maxAliasNodes()) + " nodes",
                    "use fewer aliases, or " + howToRaise(OptionName.MAX_ALIAS_NODES, "withMaxAliasNodes"));
        }
    }

    /** Counts the cells that a short row of a table is filled up with. */
    void spendPadding(int cells, Place row) {
        aliasNodes += Math.max(cells, 0);
        if (isSpent()) {
            throw new Refusal(
                    ALIAS_NODES,
                    row,
                    "filling up short rows adds more than the limit of " + grouped(limits.maxAliasNodes()) + " cells",
                    "write a delimiter for each empty cell, or "
                            + howToRaise(OptionName.MAX_ALIAS_NODES, "withMaxAliasNodes"));
        }
    }

    boolean isSpent() {
        return aliasNodes > limits.maxAliasNodes();
    }

    private static String howToRaise(OptionName option, String method) {
        return "raise the limit with `" + option + "` (in Java, `Limits." + method + "`)";
    }

    private static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
