package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.TextPrinter;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.validator.rules.RuleBook;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that reads documents. It turns options into a call of the library, and the result into output. */
@Command(sortOptions = false, abbreviateSynopsis = true, footerHeading = "%nExample:%n")
abstract class Subcommand implements Callable<Integer> {
    final Terminal terminal;

    /** The long names of the options on the command line. */
    final Set<String> givenOptions = new HashSet<>();

    @Mixin
    final InputOptions input;

    @Option(
            names = {"-q", "--quiet"},
            order = 90,
            description = "Print no warnings, progress or closing count.")
    boolean quiet;

    Subcommand(Terminal terminal) {
        this.terminal = terminal;
        this.input = new InputOptions(terminal.in());
    }

    @Override
    public abstract Integer call() throws IOException;

    /** Prints the findings of a command whose result is something else, and returns the status that they call for. */
    final int report(Report report) {
        terminal.progress().clear();
        new TextPrinter(terminal.err(), true).print(quiet ? errorsOf(report) : report);
        if (report.skipped() > 0 && !report.hasErrors()) {
            note("skipped " + Words.count(report.skipped(), "document") + " that this command does not take");
        }
        return report.hasErrors() ? Exit.FINDINGS : Exit.OK;
    }

    /** Like {@link #report(Report)}, but if JSON was asked for, a failure prints the findings object as the result. */
    final int report(Report report, boolean json) {
        if (json && report.hasErrors()) {
            terminal.progress().clear();
            terminal.out().println(report.toJson());
            return Exit.FINDINGS;
        }
        return report(report);
    }

    final void showProgress() {
        if (!quiet) {
            terminal.progress().countFile();
        }
    }

    /** Tells the user something that is neither the result nor a finding. */
    final void note(String text) {
        if (!quiet) {
            terminal.err().println("setpoint: " + text);
        }
    }

    /** A mistyped id ignores nothing. It is no error, since a script may also serve a later release, which has that rule. */
    final void noteUnknownRules(Set<String> ignored, Supplier<String> ownSchema) {
        for (String rule : ignored) {
            RuleBook book = RuleBook.builtIn();
            if (book.find(rule).isEmpty() && !ownSchema.get().contains('"' + rule + '"')) {
                note(Printable.of("--ignore names an " + Dispatcher.unknown("rule", rule, book.ids())));
            }
        }
    }

    static Report errorsOf(Report report) {
        return new Report(
                report.documents(),
                report.skipped(),
                report.findings().stream()
                        .filter(finding -> finding.severity() == Severity.ERROR)
                        .toList());
    }
}
