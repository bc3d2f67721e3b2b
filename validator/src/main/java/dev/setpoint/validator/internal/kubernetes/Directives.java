package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;

/** The keys of a strategic merge patch that say how to merge, and hold no data. */
public final class Directives {
    public static final String PATCH = "$patch";
    public static final String RETAIN_KEYS = "$retainKeys";
    /** Followed by the name of a list. */
    public static final String SET_ORDER = "$setElementOrder/";
    /** Followed by the name of a list of scalars. */
    public static final String DELETE_FROM = "$deleteFromPrimitiveList/";

    private static final RuleId INVALID = RuleId.of("patch.invalid-directive");
    private static final RuleId NO_MERGE_KEY = RuleId.of("patch.missing-merge-key");

    private Directives() {}

    /** Whether a mapping says {@code $patch: replace}. */
    public static boolean replaces(Node mapping) {
        return mapping.get(PATCH).text().equals("replace");
    }

    /** Whether a mapping says {@code $patch: delete}. */
    public static boolean deletes(Node mapping) {
        return mapping.get(PATCH).text().equals("delete");
    }

    static boolean setsOrder(Node member) {
        return member.name().startsWith(SET_ORDER);
    }

    /** Whether a member is one of the directives that stand beside the data that they are about. */
    public static boolean isAboutSiblings(Node member) {
        return member.name().equals(RETAIN_KEYS)
                || setsOrder(member)
                || member.name().startsWith(DELETE_FROM);
    }

    /** Reports a mapping's {@code $patch} if it has one that Kubernetes refuses. */
    public static void checkMarker(Node mapping, Findings findings) {
        if (mapping.has(PATCH) && !replaces(mapping) && !deletes(mapping)) {
            refuse(
                    mapping.get(PATCH),
                    "`$patch` cannot be " + findings.quote(mapping.get(PATCH)),
                    "write `replace` or `delete`; to merge, leave `$patch` out",
                    findings);
        }
    }

    /** Reports an item that lacks the key by which its list merges, and returns whether it has it. */
    public static boolean checkMergeKey(Node item, String mergeKey, Findings findings) {
        if (!item.has(mergeKey)) {
            findings.error(
                    NO_MERGE_KEY,
                    item,
                    "this item has no " + Words.quote(mergeKey) + ", the key by which its list is merged",
                    "add " + Words.quote(mergeKey) + " to say which item it is");
        }
        return item.has(mergeKey);
    }

    public static void refuse(Node directive, String message, String hint, Findings findings) {
        findings.error(INVALID, directive, message, hint);
    }
}
