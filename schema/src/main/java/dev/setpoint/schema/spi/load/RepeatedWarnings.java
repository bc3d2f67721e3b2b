package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells once of a habit that runs through a schema, so that it does not bury the findings about the data. */
final class RepeatedWarnings {
    private static final int MOST_TOLD_APART = 5;

    /** Warnings are alike if the same remedy mends them. */
    private record Habit(String file, String rule, @Nullable String hint) {
        static Habit of(Finding finding) {
            return new Habit(finding.file(), finding.rule(), finding.hint());
        }
    }

    private RepeatedWarnings() {}

    static Report fold(Report report) {
        Map<Habit, List<Finding>> habits = report.findings().stream()
                .filter(finding -> finding.severity() == Severity.WARNING)
                .collect(Collectors.groupingBy(Habit::of));
        List<Finding> told = report.findings().stream()
                .<Finding>mapMulti((finding, keep) -> {
                    List<Finding> alike = habits.getOrDefault(Habit.of(finding), List.of());
                    if (finding.severity() == Severity.ERROR || alike.size() <= MOST_TOLD_APART) {
                        keep.accept(finding);
                    } else if (finding.equals(alike.get(0))) {
                        keep.accept(withLinesOf(finding, alike.subList(1, alike.size())));
                    }
                })
                .toList();
        return new Report(report.documents(), report.skipped(), told);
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
