package dev.setpoint.validator.spi.engine;

import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.format.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What became of the documents of one input. Its subjects can still gain findings. */
public final class Inspection {
    private final String name;
    private final List<Subject> subjects = new ArrayList<>();
    private final List<Source> unparsed = new ArrayList<>(0);
    private final List<Supplier<Report>> reports = new ArrayList<>();

    Inspection(String name) {
        this.name = name;
    }

    void add(Subject subject) {
        subjects.add(subject);
        reports.add(subject.findings()::report);
    }

    /** Records a document that no format took. */
    void add(Report outcome) {
        reports.add(() -> outcome);
    }

    void addUnparsed(Source source, Report errors) {
        unparsed.add(source);
        add(errors);
    }

    /** Returns the source of each document that was too broken to be recognised or skipped. */
    public List<Source> unparsed() {
        return unparsed;
    }

    /** Returns the documents that were recognised and checked, with or without errors. */
    public List<Subject> subjects() {
        return subjects;
    }

    Outcome outcome() {
        return new Outcome(name, report());
    }

    /** Returns the findings so far, of every document of the input. */
    public Report report() {
        return reports.size() == 1
                ? reports.get(0).get()
                : Report.combine(reports.stream().map(Supplier::get).toList());
    }
}
