package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.KubernetesType.Sort;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Kubernetes' strategic merge of two located trees. It gives kubectl's result even where that is odd, because a result
 * that differs from the cluster's is of no use. A patch that kubectl refuses gives errors, and a result to be dropped.
 */
public final class MappingMerger {
    private static final RuleId REPLACES_NOTHING = RuleId.of("patch.replaces-nothing");

    private final Findings findings;
    private final ListMerger lists;

    public MappingMerger(Findings findings) {
        this.findings = findings;
        this.lists = new ListMerger(this, findings);
    }

    /** Merges two mappings. The result stands where the patch does, and what it keeps of the base where that does. */
    public Node merge(Node base, Node patch, KubernetesType type) {
        return merge(base, List.of(patch), type);
    }

    /** Applies one patch after another. A member is rebuilt once, however many of the patches change it. */
    Node merge(Node base, List<Node> patches, KubernetesType type) {
        MergedMembers result = new MergedMembers(base, (member, changes) -> combine(member, changes, type));
        patches.forEach(patch -> apply(result, patch, type));
        return Derive.mapping(result.all(), patches.get(patches.size() - 1));
    }

    private void apply(MergedMembers result, Node patch, KubernetesType type) {
        if (patch.has(Directives.PATCH)) {
            Directives.checkMarker(patch, findings);
            result.retain(Set.of());
            patch.members().stream()
                    .filter(member ->
                            Directives.replaces(patch) && !member.name().equals(Directives.PATCH))
                    .forEach(result::put);
            return;
        }
        retainKeys(result, patch);
        for (Node order : withPrefix(Directives.SET_ORDER, patch)) {
            mergeInOrder(result, order, type);
        }
        for (Node member : patch.members()) {
            if (!Directives.isAboutSiblings(member) && !patch.has(Directives.SET_ORDER + member.name())) {
                mergeMember(result, member);
            }
        }
        for (Node deletions : withPrefix(Directives.DELETE_FROM, patch)) {
            deleteFromList(result, deletions, type);
        }
    }

    private void retainKeys(MergedMembers result, Node patch) {
        Node directive = patch.get(Directives.RETAIN_KEYS);
        if (!directive.exists() || !requireList(directive, "of the keys to keep")) {
            return;
        }
        Set<String> kept = directive.items().stream().map(Node::text).collect(Collectors.toSet());
        for (Node member : patch.members()) {
            if (member.hasValue() && !Directives.isAboutSiblings(member) && !kept.contains(member.name())) {
                Directives.refuse(
                        member.key(),
                        "the patch sets " + Words.quote(member.name()) + ", which its `$retainKeys` does not list",
                        "add it to `$retainKeys`",
                        findings);
            }
        }
        result.retain(kept);
    }

    private void mergeMember(MergedMembers result, Node patch) {
        boolean combines = result.kindOf(patch.name()) == patch.kind() && !patch.isScalar();
        if (!patch.hasValue() || (!combines && hasNothingToActOn(patch))) {
            result.remove(patch.name());
            warnIfReplacingNothing(patch);
        } else if (combines) {
            result.change(patch.name(), patch);
        } else {
            result.put(Derive.member(patch, Derive.without(patch, MappingMerger::hasNothingToActOn)));
        }
    }

    private void warnIfReplacingNothing(Node patch) {
        if (Directives.replaces(patch) && patch.members().size() > 1) {
            findings.warning(
                    REPLACES_NOTHING,
                    patch.get(Directives.PATCH),
                    "the base has no " + Words.quote(patch.name()) + " to replace, so Kubernetes adds none",
                    "remove `$patch` to add it");
        }
    }

    private Node combine(Node base, List<Node> patches, KubernetesType owner) {
        Node last = patches.get(patches.size() - 1);
        Optional<KubernetesType> type = typeOf(base.name(), last, owner);
        if (type.isEmpty()) {
            return base;
        }
        PatchStrategy strategy = PatchStrategy.of(owner, base.name());
        if (base.isMapping() && strategy.sort() != PatchStrategy.Sort.REPLACE) {
            return Derive.member(last, merge(base, patches, type.get()));
        }
        if (base.isList() && strategy.sort() == PatchStrategy.Sort.MERGE) {
            return lists.merge(base, patches, type.get().element(), strategy);
        }
        return last;
    }

    private void mergeInOrder(MergedMembers result, Node order, KubernetesType owner) {
        String name = order.name().substring(Directives.SET_ORDER.length());
        Node patch = order.parent().get(name);
        if (order.isList() && (!patch.exists() || patch.isList()) && isMergedList(result, name, owner)) {
            result.change(name, order);
            return;
        }
        Node base = result.get(name);
        boolean sound = requireList(order, "of the items in their order")
                && (!base.exists() || requireList(base, "to be put in order"))
                && (!patch.exists() || requireList(patch, "to be put in order"));
        Optional<KubernetesType> type = sound ? typeOf(name, order, owner) : Optional.empty();
        type.flatMap(list -> lists.mergeInOrder(base, patch, order, list.element(), PatchStrategy.of(owner, name)))
                .ifPresent(result::put);
    }

    private void deleteFromList(MergedMembers result, Node deletions, KubernetesType owner) {
        String name = deletions.name().substring(Directives.DELETE_FROM.length());
        if (!deletions.hasValue()) {
            result.remove(name);
        } else if (deletions.isList() && isMergedList(result, name, owner)) {
            result.change(name, deletions);
        } else if (deletions.isList() && result.kindOf(name) == Node.Kind.LIST) {
            typeOf(name, deletions, owner)
                    .map(type ->
                            lists.delete(result.get(name), deletions, type.element(), PatchStrategy.of(owner, name)))
                    .ifPresent(result::put);
        }
    }

    /** Such a list may grow with each patch, so a directive about it waits with its other changes. */
    private static boolean isMergedList(MergedMembers result, String name, KubernetesType owner) {
        return result.kindOf(name) == Node.Kind.LIST
                && PatchStrategy.of(owner, name).sort() == PatchStrategy.Sort.MERGE;
    }

    /** Only a field that is merged needs a type; what is merely copied may be unknown. */
    private Optional<KubernetesType> typeOf(String name, Node patch, KubernetesType owner) {
        Optional<KubernetesType> type = owner.field(name)
                .or(() -> owner.fieldNames().stream()
                        .filter(name::equalsIgnoreCase)
                        .findFirst()
                        .flatMap(owner::field))
                .filter(found -> !patch.isList() || found.sort() == Sort.LIST || found.sort() == Sort.OPEN);
        if (type.isEmpty()) {
            findings.error(
                    CommonRules.FIELD_UNKNOWN,
                    patch.key(),
                    Words.quote(name) + " cannot be merged, as Kubernetes has no "
                            + (patch.isList() ? "list" : "mapping") + " of that name here",
                    Spelling.closest(name, owner.fieldNames())
                            .filter(closest -> !closest.equals(name))
                            .map(closest -> "the closest field is " + Words.quote(closest))
                            .orElse("check the field with `setpoint validate`"));
        }
        return type;
    }

    private boolean requireList(Node value, String purpose) {
        if (!value.isList()) {
            Directives.refuse(
                    value,
                    Words.quote(value.name()) + " must be a list " + purpose + ", but is " + findings.quote(value),
                    "start each item with `- `",
                    findings);
        }
        return value.isList();
    }

    private static boolean hasNothingToActOn(Node node) {
        return isNullMember(node) || node.get(Directives.PATCH).hasValue();
    }

    private static List<Node> withPrefix(String prefix, Node patch) {
        return patch.members().stream()
                .filter(member -> member.name().startsWith(prefix))
                .toList();
    }

    /** Whether the node is a member of a mapping and null. A null in a list is an item like any other. */
    public static boolean isNullMember(Node node) {
        return !node.hasValue() && node.parent().isMapping();
    }
}
