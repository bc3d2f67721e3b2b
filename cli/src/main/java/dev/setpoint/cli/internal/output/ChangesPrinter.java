package dev.setpoint.cli.internal.output;

import dev.setpoint.cli.internal.output.Screen.Colour;
import dev.setpoint.diff.report.BreakKind;
import dev.setpoint.diff.report.SchemaChange;
import dev.setpoint.diff.report.SchemaChanges;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.text.Printable;
import java.util.Set;

/** The changes of a schema, as errors if they fail the run, as warnings if they break something else, and as notes. */
public final class ChangesPrinter {
    private final SchemaChanges changes;
    private final Set<BreakKind> failing;

    public ChangesPrinter(SchemaChanges changes, Set<BreakKind> failing) {
        this.changes = changes;
        this.failing = failing;
    }

    /** A quiet run shows only the errors. */
    public void printText(Screen screen, boolean quiet) {
        for (SchemaChange change : changes.changes()) {
            if (!quiet || change.breaksAny(failing)) {
                print(change, screen);
            }
        }
        if (!quiet) {
            screen.println(changes.summary());
        }
    }

    /** Prints the changes that break something, as findings. */
    public void printBreaks(FindingsPrinter printer) {
        Report report = changes.toReport(failing);
        printer.print(new Outcome("", report));
        printer.finish(Tally.ZERO.plus(report));
    }

    private void print(SchemaChange change, Screen screen) {
        String level = change.breaksAny(failing)
                ? screen.paint(Colour.RED, "error:")
                : change.breaks().isEmpty()
                        ? screen.paint(Colour.GREEN, "note:")
                        : screen.paint(Colour.YELLOW, "warning:");
        String place = Printable.of(change.file()) + ":" + change.span().line() + ":"
                + change.span().column() + ":";
        screen.println(screen.paint(Colour.BOLD, place) + " " + level + " " + Printable.of(change.summary()) + " "
                + screen.paint(Colour.FAINT, "[" + change.rule() + "]"));
        change.example()
                .ifPresent(example -> screen.println("  " + screen.paint(Colour.CYAN, "example:") + " "
                        + Printable.of(example.rootClass() + " " + example.json())));
        if (!change.hint().isEmpty()) {
            screen.println("  " + screen.paint(Colour.CYAN, "hint:") + " " + Printable.of(change.hint()));
        }
        screen.println("");
    }
}
