package dev.setpoint.cli.internal.output;

import dev.setpoint.schema.Report;

/** The counts of a run so far. */
public record Tally(int documents, int skipped, int errors, int warnings) {
    public static final Tally ZERO = new Tally(0, 0, 0, 0);

    public Tally plus(Report report) {
        return new Tally(
                documents + report.documents(),
                skipped + report.skipped(),
                errors + report.errors(),
                warnings + report.warnings());
    }
}
