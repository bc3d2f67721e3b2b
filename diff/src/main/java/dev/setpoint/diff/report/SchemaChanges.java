package dev.setpoint.diff.report;

import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** All that differs between two versions of a schema. The interface is not for implementing. */
public interface SchemaChanges {
    /** Returns the changes by file and line. */
    List<SchemaChange> changes();

    /** Returns the part of a semantic version that the changes call to raise. */
    Increment increment();

    /** Returns the old schema's {@code version} so raised, if it has a semantic one. */
    Optional<String> nextVersion();

    /** A part of a semantic version. */
    enum Increment {
        NONE,
        /** Only the wording or the layout of the schema has changed. */
        PATCH,
        /** The schema has grown, and at most its older readers suffer. */
        MINOR,
        /** Documents, their meaning or Java code break. */
        MAJOR;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    default boolean breaksAny(Set<BreakKind> kinds) {
        return changes().stream().anyMatch(change -> change.breaksAny(kinds));
    }

    /** Returns a sentence such as {@code 3 changes, 1 breaking: a major version, 2.0.0}. */
    default String summary() {
        long breaking =
                changes().stream().filter(change -> !change.breaks().isEmpty()).count();
        return changes().isEmpty()
                ? "no changes"
                : Words.count(changes().size(), "change") + ", " + breaking + " breaking: a " + increment() + " version"
                        + nextVersion().map(version -> ", " + version).orElse("");
    }

    /** Returns the changes that break something as findings: errors for some kinds of break, and warnings for the others. */
    default Report toReport(Set<BreakKind> failing) {
        return new Report(
                0,
                0,
                changes().stream()
                        .filter(change -> !change.breaks().isEmpty())
                        .map(change -> new Finding(
                                change.rule(),
                                change.breaksAny(failing) ? Severity.ERROR : Severity.WARNING,
                                change.summary(),
                                change.hint()
                                        + change.example()
                                                .map(it -> "; for example, " + it.json())
                                                .orElse(""),
                                change.file(),
                                change.span(),
                                "",
                                null))
                        .toList());
    }

    /** Returns what {@code setpoint diff --format json} prints. */
    default String toJson() {
        return ChangesJson.of(this);
    }

    /** Returns release notes, which {@code setpoint diff --format markdown} prints. */
    default String toMarkdown() {
        return ReleaseNotes.of(this);
    }
}
