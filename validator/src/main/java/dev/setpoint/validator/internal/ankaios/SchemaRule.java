package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs the schema of the state's version, and grades what it finds as Ankaios would. */
final class SchemaRule {
    private static final RuleId INVALID_NAME = RuleId.of("name.invalid");
    private static final RuleId TAGS_FORM = RuleId.of("tags.wrong-form");
    private static final RuleId DEPRECATED = RuleId.of("api-version.deprecated");

    private SchemaRule() {}

    static void check(Node state, Limits limits, Verdicts verdicts) {
        Version version = Version.of(state);
        if (Version.declaredBy(state).equals(Optional.of(Version.V0_1))) {
            verdicts.warning(
                    DEPRECATED,
                    state.get("apiVersion"),
                    "`v0.1` is deprecated",
                    "`setpoint convert --to v1` rewrites the manifest");
        }
        for (Node workload : state.get("workloads").members()) {
            checkTags(workload.get("tags"), version, verdicts);
            checkIsText(workload.get("runtimeConfig"), verdicts);
        }
        Schemas schema = version == Version.V1 ? Schemas.MANIFEST : Schemas.LEGACY_MANIFEST;
        schema.check(state, limits).stream()
                .filter(problem -> !repeats(problem, verdicts))
                .map(SchemaRule::regrade)
                .toList()
                .forEach(verdicts::add);
    }

    /** Reports a partial state, or its {@code workloads} or {@code configs}, that is no mapping. */
    static void checkOutline(Node state, Limits limits, Verdicts verdicts) {
        List<Node> misshapen = Stream.of(state, state.get("workloads"), state.get("configs"))
                .filter(node -> node.hasValue() && !node.isMapping())
                .toList();
        if (!misshapen.isEmpty()) {
            Schemas.MANIFEST.check(state, limits).stream()
                    .filter(problem -> misshapen.contains(problem.place().node()))
                    .forEach(verdicts::add);
        }
    }

    private static void checkTags(Node tags, Version version, Verdicts verdicts) {
        if (version == Version.V1 && tags.isList()) {
            verdicts.error(
                    TAGS_FORM, tags, "`tags` is a list, but in `v1` it is a map", "write each tag as `name: text`");
        } else if (version == Version.V0_1 && tags.isMapping()) {
            verdicts.error(
                    TAGS_FORM,
                    tags,
                    "`tags` is a map, but in `v0.1` it is a list",
                    "write `apiVersion: v1`, or each tag as `{key: name, value: text}`");
        }
    }

    private static void checkIsText(Node runtimeConfig, Verdicts verdicts) {
        if (runtimeConfig.isMapping() && !verdicts.hasErrorAt(runtimeConfig)) {
            verdicts.error(
                    CommonRules.VALUE_TYPE,
                    runtimeConfig,
                    "`runtimeConfig` must be text, but is a mapping",
                    "it is YAML inside text, so write `runtimeConfig: |`");
        }
    }

    private static boolean repeats(Problem problem, Verdicts verdicts) {
        Node node = problem.place().node();
        return node != null && verdicts.hasErrorAt(node);
    }

    /** With the unknown fields gone, a fault at a key is that of a name. */
    private static Problem regrade(Problem problem) {
        Node key = problem.place().node();
        if (key == null || !key.isKey()) {
            return problem;
        }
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
