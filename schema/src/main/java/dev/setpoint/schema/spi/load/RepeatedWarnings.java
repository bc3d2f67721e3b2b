package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells once of a habit that runs through a schema, so that it does not bury the findings about the data. */
final class RepeatedWarnings {
    private static final int MOST_TOLD_APART = 5;

    private RepeatedWarnings() {}

    static Report fold(Report report) {
        Map<List<String>, List<Finding>> habits = new HashMap<>();
        for (Finding finding : report.findings()) {
            if (finding.severity() == Severity.WARNING) {
                habits.computeIfAbsent(habitOf(finding), first -> new ArrayList<>())
                        .add(finding);
            }
        }
        Set<List<String>> folded = new HashSet<>();
        List<Finding> told = new ArrayList<>();
        for (Finding finding : report.findings()) {
            List<Finding> alike = habits.getOrDefault(habitOf(finding), List.of());
            if (finding.severity() == Severity.ERROR || alike.size() <= MOST_TOLD_APART) {
                told.add(finding);
            } else if (folded.add(habitOf(finding))) {
                told.add(withLinesOf(finding, alike.subList(1, alike.size())));
            }
        }
        return new Report(report.documents(), report.skipped(), told);
    }

    /** Warnings are alike if the same remedy mends them. */
    private static List<String> habitOf(Finding finding) {
        return List.of(finding.file(), finding.rule(), String.valueOf(finding.hint()));
    }

    private static Finding withLinesOf(Finding first, List<Finding> others) {
        String lines = others.stream()
                .map(other -> String.valueOf(other.span().line()))
                .distinct()
                .collect(Collectors.joining(", "));
        return new Finding(
                first.rule(),
                first.severity(),
                first.message() + "; " + others.size() + " more like it are on lines " + lines,
                first.hint(),
                first.file(),
                first.span(),
                first.pointer(),
                first.excerpt());
    }
}
