package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.planner.internal.convert.FormatConverter;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.ankaios.Version;

/** Rewrites a state, which may be partial, in version {@code v1}. */
final class Upgrade {
    private Upgrade() {}

    static void apply(Draft state, Findings findings) {
        state.get("apiVersion")
                .ifPresent(version -> state.put("apiVersion", Draft.textAt(version.origin(), Version.V1.toString())));
        state.get("workloads").stream().flatMap(Draft::children).forEach(workload -> {
            upgradeTags(workload, findings);
            workload.get("controlInterfaceAccess").stream()
                    .flatMap(Draft::children)
                    .flatMap(Draft::children)
                    .filter(rule -> rule.get("filterMasks").isEmpty())
                    .forEach(rule -> rule.rename("filterMask", "filterMasks"));
        });
    }

    private static void upgradeTags(Draft workload, Findings findings) {
        Node tags = workload.origin().get("tags");
        if (!tags.isList()
                || !tags.items().stream().allMatch(tag -> tag.get("key").isScalar() && tag.has("value"))) {
            return;
        }
        Draft byKey = workload.put("tags", Draft.mappingAt(tags));
        for (Node tag : tags.items()) {
            String key = tag.get("key").text();
            byKey.get(key)
                    .ifPresent(earlier -> findings.warning(
                            FormatConverter.DROPPED,
                            earlier.origin().parent().get("key"),
                            "this tag is left out, because " + Words.quote(key) + " is given again on line "
                                    + tag.place().line(),
                            "Ankaios keeps only the last one too; give it another key if both are needed"));
            byKey.put(key, Draft.of(tag.get("value")));
        }
    }
}
