package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.planner.internal.convert.FormatConverter;
import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.ankaios.Ankaios;
import dev.setpoint.validator.spi.ankaios.view.ManifestVersion;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import dev.setpoint.validator.spi.names.ankaios.StateRuleFields;
import dev.setpoint.validator.spi.names.ankaios.TagFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Rewrites a manifest, which may be partial, in version {@code v1}. */
final class Upgrade {
    private Upgrade() {}

    static Node of(Node root, Findings findings) {
        TreeEdit edit = new TreeEdit(root);
        Node state = Ankaios.stateOf(root);
        Node version = state.get(ManifestFields.API_VERSION);
        edit.replace(version, Derive.text(ManifestVersion.V1.toString(), version));
        for (Node workload : state.get(ManifestFields.WORKLOADS).members()) {
            // In `v1`, an empty map or list has to be written out or left out.
            workload.members().stream()
                    .filter(field -> !field.hasValue() && field.text().isEmpty())
                    .forEach(edit::remove);
            Node tags = workload.get(WorkloadFields.TAGS);
            if (tags.isList()
                    && tags.items().stream()
                            .allMatch(tag -> tag.get(TagFields.KEY).isScalar() && tag.has(TagFields.VALUE))) {
                edit.replace(tags, byKey(tags, findings));
            }
            workload.get(WorkloadFields.CONTROL_INTERFACE_ACCESS).children().stream()
                    .flatMap(rules -> rules.children().stream())
                    .filter(rule -> !rule.has(StateRuleFields.FILTER_MASKS))
                    .forEach(rule -> edit.rename(rule.get(StateRuleFields.FILTER_MASK), StateRuleFields.FILTER_MASKS));
        }
        return edit.result();
    }

    private static Node byKey(Node tags, Findings findings) {
        Map<String, Node> byKey = new LinkedHashMap<>();
        for (Node tag : tags.items()) {
            String key = tag.get(TagFields.KEY).text();
            Node earlier = byKey.put(key, tag.get(TagFields.VALUE));
            if (earlier != null) {
                findings.warning(
                        FormatConverter.DROPPED,
                        earlier.parent().get(TagFields.KEY),
                        "this tag is left out, because " + Words.quote(key) + " is given again on line "
                                + tag.place().line(),
                        "Ankaios keeps only the last one too; give it another key if both are needed");
            }
        }
        List<Node> members = new ArrayList<>();
        byKey.forEach((key, value) -> members.add(Derive.member(key, value, value)));
        return Derive.mapping(members, tags);
    }
}
