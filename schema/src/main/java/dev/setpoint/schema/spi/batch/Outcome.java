package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.nio.file.Path;
import java.util.List;

/** The report of one input, with the input's name. */
public record Outcome(String name, Report report) {
    private static final RuleId NOTHING_CHECKED = RuleId.of("document.none");
    static final String HINT_FOR_PATHS =
            "check the path and any excluded globs; folders are searched for .yaml, .yml and .json files";

    /** Fails the report of a run that checked no document, since a wrong path must not pass for a clean one. */
    public static Report requireDocuments(Report report, Path blamed) {
        return report.documents() > 0 || report.hasErrors()
                ? report
                : Report.combine(
                        List.of(report, nothingChecked(blamed.toString(), report.skipped(), HINT_FOR_PATHS).report));
    }

    static Outcome nothingChecked(String path, int skipped, String hint) {
        Findings findings = new Findings();
        findings.error(
                NOTHING_CHECKED,
                Place.startOf(new Source(path, "")),
                "found no document to check"
                        + (skipped == 0 ? "" : ", only " + Words.count(skipped, "document") + " of no known format"),
                hint);
        return new Outcome(path, findings.report(0));
    }
}
