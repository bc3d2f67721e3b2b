package dev.setpoint.planner.status;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.Parallel;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.validator.spi.ankaios.Ankaios;
import dev.setpoint.validator.spi.engine.Engine;
import dev.setpoint.validator.spi.engine.Inspection;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks each input and keeps only the facts that a status needs, so that a fleet is never in memory as a whole. */
final class StatusReader {
    private final Options options;
    private final Engine engine;

    StatusReader(Limits limits) {
        options = Options.of(limits, Options.DEFAULT_MAX_CONFIG_SIZE);
        engine = new Engine(options);
    }

    Checked<List<StatusEntry>> read(List<Document> documents) {
        MargoFacts facts = new MargoFacts();
        List<StatusEntry> entries = new ArrayList<>();
        List<Report> reports = new ArrayList<>();
        Parallel.map(FoundDocuments.inputsOf(documents), this::read, part -> {
            facts.addAll(part.facts);
            entries.addAll(part.workloads);
            reports.add(part.report);
        });
        MargoComparison comparison = new MargoComparison(facts);
        entries.addAll(comparison.entries());
        reports.add(comparison.duplicates());
        return Checked.of(entries, Report.combine(reports));
    }

    private Part read(Input input) {
        Inspection inspection = engine.inspect(input, true);
        MargoFacts facts = new MargoFacts();
        List<StatusEntry> workloads = new ArrayList<>();
        List<Finding> findings = new ArrayList<>();
        int taken = 0;
        for (Subject subject : inspection.subjects()) {
            if (Margo.is(subject, DocumentKind.STATUS) && facts.addStatus(subject)) {
                findings.addAll(asWarnings(subject.findings()));
            } else if (isNeeded(subject)) {
                take(subject, facts, workloads);
                findings.addAll(errorsIn(subject.findings().report()));
            } else {
                if (Margo.is(subject, DocumentKind.DESCRIPTION)) {
                    facts.addDescription(subject);
                }
                continue;
            }
            taken++;
        }
        if (!inspection.unparsed().isEmpty()) {
            Set<Finding> ofSubjects = inspection.subjects().stream()
                    .flatMap(subject -> subject.findings().report().findings().stream())
                    .collect(Collectors.toSet());
            errorsIn(inspection.report()).stream()
                    .filter(error -> !ofSubjects.contains(error))
                    .forEach(findings::add);
        }
        return new Part(
                facts, workloads, new Report(taken + inspection.unparsed().size(), 0, findings));
    }

    private static boolean isNeeded(Subject subject) {
        return Margo.is(subject, DocumentKind.DEPLOYMENT)
                || Margo.is(subject, DocumentKind.MANIFEST)
                || Margo.is(subject, DocumentKind.STATUS)
                || (Ankaios.is(subject) && WorkloadComparison.isCompleteState(subject.root()));
    }

    private void take(Subject subject, MargoFacts facts, List<StatusEntry> workloads) {
        if (Ankaios.is(subject)) {
            // Each complete state is a cluster of its own.
            engine.checkTogether(List.of(subject), List.of());
        }
        if (subject.findings().hasErrors()) {
            return;
        }
        if (Ankaios.is(subject)) {
            workloads.addAll(WorkloadComparison.entries(subject.root(), Ankaios.render(List.of(subject), options)));
        } else if (Margo.is(subject, DocumentKind.DEPLOYMENT)) {
            facts.addDeployment(subject);
        } else if (Margo.is(subject, DocumentKind.MANIFEST)) {
            facts.addManifest(subject.root());
        }
    }

    /** The operator cannot mend what a device wrote, and one careless device must not hide the fleet. */
    private static List<Finding> asWarnings(Findings findings) {
        return errorsIn(findings.report()).stream()
                .map(error -> new Finding(
                        error.rule(),
                        Severity.WARNING,
                        error.message(),
                        error.hint(),
                        error.file(),
                        error.span(),
                        error.pointer(),
                        error.excerpt()))
                .toList();
    }

    private static List<Finding> errorsIn(Report report) {
        return report.findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .toList();
    }

    private record Part(MargoFacts facts, List<StatusEntry> workloads, Report report) {}
}
