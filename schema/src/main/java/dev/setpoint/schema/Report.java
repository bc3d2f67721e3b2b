package dev.setpoint.schema;

import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The outcome of a check.
 *
 * @param documents how many documents were checked
 * @param skipped how many documents met in a folder were plainly of no known format
 * @param findings in the order of the files, then of their positions
 */
public record Report(int documents, int skipped, List<Finding> findings) {

    /** The report of checking nothing. */
    public static final Report EMPTY = new Report(0, 0, List.of());

    public Report {
        findings = List.copyOf(findings);
    }

    /** Adds up several reports, keeping their order. */
    public static Report combine(Iterable<Report> reports) {
        int documents = 0;
        int skipped = 0;
        List<Finding> findings = new ArrayList<>();
        for (Report report : reports) {
            documents += report.documents;
            skipped += report.skipped;
            findings.addAll(report.findings);
        }
        return new Report(documents, skipped, findings);
    }

    public int errors() {
        return count(Severity.ERROR);
    }

    public int warnings() {
        return count(Severity.WARNING);
    }

    public boolean hasErrors() {
        return errors() > 0;
    }

    /** Returns this report less the findings of some rules. */
    public Report without(Set<String> rules) {
        return findings.isEmpty() || rules.isEmpty()
                ? this
                : new Report(
                        documents,
                        skipped,
                        findings.stream()
                                .filter(finding -> !rules.contains(finding.rule()))
                                .toList());
    }

    /** Returns what {@code setpoint validate --format json} prints. */
    public String toJson() {
        StringWriter text = new StringWriter();
        writeJson(text);
        return text.toString();
    }

    /** Writes {@link #toJson()} without holding all of it in memory. The writer stays open. */
    public void writeJson(Writer out) {
        ReportJson.write(this, out);
    }

    /** Returns the findings, one to a line. */
    @Override
    public String toString() {
        return findings.isEmpty()
                ? "no findings"
                : findings.stream().map(Finding::toString).collect(Collectors.joining("\n"));
    }

    private int count(Severity severity) {
        int count = 0;
        for (Finding finding : findings) {
            if (finding.severity() == severity) {
                count++;
            }
        }
        return count;
    }
}
