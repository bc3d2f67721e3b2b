package dev.setpoint.validator.internal.margo.rules;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import java.util.regex.Pattern;

/** Before rc3, whose schema says so, a chart's {@code revision} names one version that never changes. */
final class ChartRevisions {
    private static final RuleId MALFORMED = RuleId.of("revision.malformed");
    private static final RuleId MUTABLE = RuleId.of("revision.mutable");

    private static final Pattern FULL_VERSION = Pattern.compile("v?\\d++\\.\\d++\\.\\d++(?:[-+_][\\w.+-]++)?");
    private static final Pattern VERSION_RANGE = Pattern.compile("[<>=!~^ ]*+v?[\\d*xX][\\w.*+<>=!~^|, -]*+");
    private static final Pattern COMMIT = Pattern.compile("[0-9a-fA-F]{7,64}");
    private static final Pattern VERSION_TAG =
            Pattern.compile("refs/tags/.+|v?\\d+(?:\\.\\d+)?|(?:.*[-/@_])?v?\\d++\\.\\d++\\.\\d++(?:[-+_.].*)?");
    private static final Pattern NO_GIT_NAME = Pattern.compile("^$|^[-/]|[\\s~^:?*\\[\\\\]|\\.\\.|@\\{|[/.]$");
    private static final int LONGEST_GIT_NAME = 255;

    private ChartRevisions() {}

    static void checkVersion(Node revision, Findings findings) {
        if (!Soundness.isSoundText(revision, findings)
                || FULL_VERSION.matcher(revision.text()).matches()) {
            return;
        }
        String hint = "give the chart's full version, like `1.4.0`";
        if (VERSION_RANGE.matcher(revision.text()).matches()) {
            findings.warning(
                    MUTABLE,
                    revision,
                    findings.quote(revision) + " is a range, so the chart it names can change",
                    hint);
        } else {
            findings.error(MALFORMED, revision, findings.quote(revision) + " is not a chart's version", hint);
        }
    }

    /** Only the repository knows a tag from a branch, so whatever is no commit and no version is taken for a branch. */
    static void checkGit(Node revision, Findings findings) {
        String name = revision.text();
        if (!Soundness.isSoundText(revision, findings) || COMMIT.matcher(name).matches()) {
            return;
        }
        String hint = "give a release's tag, like `v1.4.0`, or a commit's hash";
        if (name.length() > LONGEST_GIT_NAME || NO_GIT_NAME.matcher(name).find()) {
            findings.error(MALFORMED, revision, findings.quote(revision) + " is not a Git tag or commit", hint);
        } else if (name.startsWith("refs/heads/") || !VERSION_TAG.matcher(name).matches()) {
            findings.warning(
                    MUTABLE, revision, findings.quote(revision) + " looks like a branch, which is not immutable", hint);
        }
    }
}
