package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;

/** What can be said of a strategic merge patch without its base: its directives exist, and its items have their keys. */
public final class PatchSyntax implements TypedRule {

    @Override
    public void check(Node value, KubernetesType type, Findings findings) {
        Directives.checkMarker(value, findings);
        for (Node member : value.members()) {
            if (!member.name().startsWith("$")) {
                checkItems(member, PatchStrategy.of(type, member.name()), findings);
            } else if (!member.name().equals(Directives.PATCH) && !Directives.isAboutSiblings(member)) {
                Directives.refuse(
                        member.key(),
                        Words.quote(member.name()) + " is not a directive",
                        "use `$patch`, `$retainKeys`, `$setElementOrder/<list>` or `$deleteFromPrimitiveList/<list>`",
                        findings);
            }
        }
    }

    public static void checkItems(Node list, PatchStrategy strategy, Findings findings) {
        for (Node item : list.items()) {
            if (!item.isMapping() || !Soundness.isSound(item, findings)) {
                continue;
            }
            if (strategy.mergeKey().isEmpty() && item.has(Directives.PATCH)) {
                Directives.refuse(
                        item.get(Directives.PATCH),
                        "`$patch` does nothing in " + Words.quote(list.name())
                                + ", which replaces the base's list whole",
                        "remove it, and list every item that should remain",
                        findings);
            } else if (!strategy.mergeKey().isEmpty() && !Directives.replaces(item)) {
                Directives.checkMergeKey(item, strategy.mergeKey(), findings);
            }
        }
    }
}
