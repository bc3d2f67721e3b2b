package dev.setpoint.validator.internal.margo.artifact;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.artifact.ArtifactAddress;
import dev.setpoint.validator.spi.chart.Chart;
import dev.setpoint.validator.spi.chart.ChartVersion;
import dev.setpoint.validator.spi.margo.view.Component;
import java.util.List;
import java.util.regex.Pattern;

/** The chart is the one that the component names, and is one that any Margo device can install. */
final class ChartCheck {
    private static final RuleId VERSION = RuleId.of("chart.other-version");
    private static final RuleId FEATURE = RuleId.of("chart.not-portable");
    private static final Pattern FULL_VERSION = Pattern.compile("v?\\d++\\.\\d++\\.\\d++(?:[-+_][\\w.+-]++)?");

    private ChartCheck() {}

    /** A range is not one version, and a Git revision need not be the chart's. */
    static void checkVersion(Chart chart, Component component, Findings findings) {
        Node revision = ArtifactAddress.revisionOf(component);
        if (component.isInGit()
                || !Soundness.isSoundText(revision, findings)
                || !FULL_VERSION.matcher(revision.text()).matches()) {
            return;
        }
        if (!ChartVersion.isMeantBy(chart.version(), revision.text())) {
            findings.error(
                    VERSION,
                    revision,
                    "the revision is " + findings.quote(revision) + ", but the chart " + Words.quote(chart.name())
                            + " has the version " + Words.quote(chart.version()),
                    "correct `revision`, or check against that version of the chart");
        }
    }

    static void checkFeatures(Chart chart, Component component, Findings findings) {
        List<String> features = chart.discouragedFeatures();
        if (!features.isEmpty()) {
            findings.warning(
                    FEATURE,
                    ArtifactAddress.linkOf(component),
                    "the chart " + Words.quote(chart.name()) + " uses what Margo says not to depend on: "
                            + String.join(", ", features),
                    "make sure that it works on a device that only applies the rendered templates");
        }
    }
}
