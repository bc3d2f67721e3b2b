package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.check.Violation;
import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.ankaios.view.ManifestVersion;
import dev.setpoint.validator.spi.names.SchemaIndex;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs the schema of the state's version, and grades what it finds as Ankaios would. */
final class SchemaFaults {
    static final RuleId INVALID_NAME = RuleId.of("name.invalid");
    private static final RuleId TAGS_FORM = RuleId.of("tags.wrong-form");
    private static final RuleId DEPRECATED = RuleId.of("api-version.deprecated");

    private SchemaFaults() {}

    static void check(Node state, Limits limits, Findings findings) {
        ManifestVersion version = ManifestVersion.of(state);
        if (ManifestVersion.declaredBy(state).equals(Optional.of(ManifestVersion.V0_1))) {
            findings.warning(
                    DEPRECATED,
                    state.get(ManifestFields.API_VERSION),
                    "`v0.1` is deprecated",
                    "`setpoint convert --to v1` rewrites the manifest");
        }
        SchemaIndex schema =
                version == ManifestVersion.V1 ? SchemaIndex.ANKAIOS_MANIFEST : SchemaIndex.ANKAIOS_LEGACY_MANIFEST;
        findings.addAll(of(state, schema, limits).stream()
                .filter(problem -> !repeats(problem, findings))
                .map(problem -> reworded(problem, version))
                .toList());
    }

    static List<Problem> of(Node node, SchemaIndex schema, Limits limits) {
        return CompiledSchema.of(schema.schema()).withLimits(limits).violations(node, new Findings()).stream()
                .map(Violation::problem)
                .toList();
    }

    /** Reports a partial state, or its {@code workloads} or {@code configs}, that is no mapping. */
    static void checkOutline(Node state, Limits limits, Findings findings) {
        List<Node> misshapen = Stream.of(state, state.get(ManifestFields.WORKLOADS), state.get(ManifestFields.CONFIGS))
                .filter(node -> node.hasValue() && !node.isMapping())
                .toList();
        if (!misshapen.isEmpty()) {
            of(state, SchemaIndex.ANKAIOS_MANIFEST, limits).stream()
                    .filter(problem -> misshapen.contains(problem.place().node()))
                    .forEach(findings::add);
        }
    }

    /** The schema decides what is wrong. For a few common mistakes there are better words than its own. */
    private static Problem reworded(Problem problem, ManifestVersion version) {
        Node node = problem.place().node();
        if (node == null || node.isKey()) {
            return node == null ? problem : invalidName(node);
        }
        if (problem.rule().equals(CommonRules.FIELD_MISSING)
                && node.parent().name().equals(ManifestFields.WORKLOADS)
                && problem.message().contains(Words.quote(WorkloadFields.AGENT))) {
            return problem.worded(
                    problem.message(),
                    problem.hint() + "; if `ank apply --agent` supplies it, give that name with "
                            + OptionName.AGENT.quoted());
        }
        if (!node.parent().parent().name().equals(ManifestFields.WORKLOADS)) {
            return problem;
        }
        if (node.name().equals(WorkloadFields.RUNTIME_CONFIG) && node.isMapping()) {
            return Problem.error(
                    CommonRules.VALUE_TYPE,
                    node,
                    "`runtimeConfig` must be text, but is a mapping",
                    "it is YAML inside text, so write `runtimeConfig: |`");
        }
        if (node.name().equals(WorkloadFields.TAGS) && version == ManifestVersion.V1 && node.isList()) {
            return Problem.error(
                    TAGS_FORM, node, "`tags` is a list, but in `v1` it is a map", "write each tag as `name: text`");
        }
        if (node.name().equals(WorkloadFields.TAGS) && version == ManifestVersion.V0_1 && node.isMapping()) {
            return Problem.error(
                    TAGS_FORM,
                    node,
                    "`tags` is a map, but in `v0.1` it is a list",
                    "write `apiVersion: v1`, or each tag as `{key: name, value: text}`");
        }
        return problem;
    }

    private static boolean repeats(Problem problem, Findings findings) {
        Node node = problem.place().node();
        return node != null && findings.hasErrorAt(node);
    }

    /** With the unknown fields gone, a fault at a key is that of a name. */
    private static Problem invalidName(Node key) {
        int length = key.text().codePointCount(0, key.text().length());
        Problem invalid = Problem.error(
                INVALID_NAME,
                key,
                Words.quote(key.text()) + " is not a valid name"
                        + (length > 63 ? ": it has " + length + " characters" : ""),
                key.text().equals("<<")
                        ? "Ankaios merges nothing; write the entries out, or use an alias for a whole value"
                        : "use 1 to 63 letters, digits, `-` and `_`");
        return isInNestedList(key) ? invalid.withSeverity(Severity.WARNING) : invalid;
    }

    /** The server does not look into a list in a list; only {@code ank apply} refuses a key there. */
    private static boolean isInNestedList(Node key) {
        for (Node node = key.parent().parent(); node.exists(); node = node.parent()) {
            if (node.isList() && node.parent().isList()) {
                return true;
            }
        }
        return false;
    }
}
