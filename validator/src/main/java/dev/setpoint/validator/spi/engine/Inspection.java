package dev.setpoint.validator.spi.engine;

import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Subject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of the documents of one input. Its subjects can still gain findings. */
public final class Inspection {
    private final String name;
    private final List<Subject> subjects = new ArrayList<>();
    private final List<Source> unparsed = new ArrayList<>(0);
    /** A subject, or else the finished report of a document that no format took. */
    private final List<Part> parts = new ArrayList<>(1);

    private record Part(@Nullable Subject subject, Report outcome) {
        Report report() {
            return subject != null ? subject.findings().report() : outcome;
        }
    }

    Inspection(String name) {
        this.name = name;
    }

    void add(Subject subject) {
        subjects.add(subject);
        parts.add(new Part(subject, Report.EMPTY));
    }

    /** Records a document that no format took. */
    void add(Report outcome) {
        parts.add(new Part(null, outcome));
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

    /** Returns an inspection that gains findings apart from this one, and whose subjects are of the given formats. */
    Inspection copyFor(List<Format> formats) {
        Inspection copy = new Inspection(name);
        copy.unparsed.addAll(unparsed);
        for (Part part : parts) {
            Subject subject = part.subject;
            if (subject == null) {
                copy.add(part.outcome);
                continue;
            }
            for (Format format : formats) {
                if (format.getClass().isInstance(subject.format())) {
                    copy.add(new Subject(
                            format,
                            subject.document(),
                            subject.named(),
                            subject.inSet(),
                            subject.findings().copy()));
                }
            }
        }
        return copy;
    }

    Outcome outcome() {
        return new Outcome(name, report());
    }

    /** Returns the findings so far, of every document of the input. */
    public Report report() {
        return parts.size() == 1
                ? parts.get(0).report()
                : Report.combine(parts.stream().map(Part::report).toList());
    }
}
