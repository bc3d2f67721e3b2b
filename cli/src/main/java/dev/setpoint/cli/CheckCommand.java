package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.FindingsPrinter;
import dev.setpoint.cli.internal.output.GithubPrinter;
import dev.setpoint.cli.internal.output.JsonPrinter;
import dev.setpoint.cli.internal.output.JunitPrinter;
import dev.setpoint.cli.internal.output.Progress;
import dev.setpoint.cli.internal.output.SarifPrinter;
import dev.setpoint.cli.internal.output.Screen;
import dev.setpoint.cli.internal.output.Tally;
import dev.setpoint.cli.internal.output.TextPrinter;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.internal.batch.InputCheck;
import dev.setpoint.schema.internal.batch.Outcome;
import dev.setpoint.validator.internal.Engine;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command whose result is its findings. */
abstract class CheckCommand extends Subcommand {
    enum Format {
        TEXT,
        JSON,
        SARIF,
        JUNIT,
        GITHUB;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Mixin
    final FormatOptions formats = new FormatOptions();

    @Option(names = "--strict", order = 30, description = "Fail on warnings too.")
    boolean strict;

    @Option(
            names = "--ignore",
            paramLabel = "RULE",
            split = ",",
            order = 31,
            description = "Drop the findings of a rule. Repeatable.")
    Set<String> ignored = new LinkedHashSet<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 32,
            description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    Format format = Format.TEXT;

    CheckCommand(Terminal terminal) {
        super(terminal);
    }

    /** Finds the inputs, failing before any output if a path is missing, and returns the work of checking them. */
    abstract Consumer<Consumer<Outcome>> prepare(InputCheck check) throws IOException;

    /** Returns the path to blame when there is nothing to check. */
    abstract String firstPath();

    @Override
    public final Integer call() throws IOException {
        Engine engine = formats.engine(input);
        Consumer<Consumer<Outcome>> work =
                prepare((inputs, outcomes) -> engine.check(inputs, outcome -> outcomes.accept(filtered(outcome))));
        Run run = new Run();
        Report ofOptions = engine.checkOptions().without(ignored);
        if (!ofOptions.findings().isEmpty()) {
            run.accept(new Outcome(ofOptions.findings().get(0).file(), ofOptions));
        }
        work.accept(run);
        return run.finish();
    }

    private Outcome filtered(Outcome outcome) {
        return ignored.isEmpty()
                ? outcome
                : new Outcome(outcome.name(), outcome.report().without(ignored));
    }

    private FindingsPrinter printer(Screen out) {
        return switch (format) {
            case TEXT -> new TextPrinter(out, quiet);
            case JSON -> new JsonPrinter(out);
            case SARIF -> new SarifPrinter(out, SetpointCommand.version());
            case JUNIT -> new JunitPrinter(out, strict);
            case GITHUB -> new GithubPrinter(out, quiet);
        };
    }

    /** Counts and prints outcomes as they come. */
    private final class Run implements Consumer<Outcome> {
        private final FindingsPrinter printer = printer(terminal.out());
        private final Progress progress = new Progress(terminal.err(), quiet);
        private Tally tally = Tally.ZERO;

        @Override
        public void accept(Outcome outcome) {
            tally = tally.plus(outcome.report());
            if (outcome.report().findings().isEmpty()) {
                printer.print(outcome);
            } else {
                progress.clear();
                // Under --strict a warning is the reason for failing, so even a quiet run shows it.
                printer.print(quiet && !strict ? new Outcome(outcome.name(), errorsOf(outcome.report())) : outcome);
                terminal.out().writer().flush();
            }
            progress.show(tally.documents());
        }

        int finish() {
            if (tally.documents() == 0) {
                accept(filtered(Outcome.nothingChecked(firstPath(), tally.skipped())));
            }
            progress.clear();
            printer.finish(tally);
            return tally.errors() > 0 || (strict && tally.warnings() > 0) ? Exit.FINDINGS : Exit.OK;
        }
    }
}
