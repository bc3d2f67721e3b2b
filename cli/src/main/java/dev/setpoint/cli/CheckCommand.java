package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.FindingsPrinter;
import dev.setpoint.cli.internal.output.GithubPrinter;
import dev.setpoint.cli.internal.output.JsonPrinter;
import dev.setpoint.cli.internal.output.JunitPrinter;
import dev.setpoint.cli.internal.output.SarifPrinter;
import dev.setpoint.cli.internal.output.Screen;
import dev.setpoint.cli.internal.output.Tally;
import dev.setpoint.cli.internal.output.TextPrinter;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.batch.InputCheck;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.batch.SchemaCheck;
import dev.setpoint.validator.spi.engine.Engine;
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

    @Mixin
    final SchemaOptions schema = new SchemaOptions();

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

    @Mixin
    final PathOptions search = new PathOptions(input, this::showProgress);

    @Mixin
    final ConfigSizeOption configSize = new ConfigSizeOption();

    CheckCommand(Terminal terminal) {
        super(terminal);
    }

    /** Finds the inputs, failing before any output if a path is missing, and returns the work of checking them. */
    abstract Consumer<Consumer<Outcome>> prepare(InputCheck check) throws IOException;

    /** Returns the error of a run that found nothing to check. */
    abstract Outcome nothingChecked(int skipped);

    @Override
    public final Integer call() throws IOException {
        if (!schema.isAnyGiven()) {
            Engine engine = formats.engine(input, search, configSize);
            return run(engine, engine.checkOptions());
        }
        if (formats.isAnyGiven()) {
            throw new CannotRun(
                    "--schema checks against the schema alone; the options of the built-in formats do not apply");
        }
        Checked<Schema> loaded = schema.load(input.limits());
        if (loaded.value().isEmpty()) {
            Run run = new Run();
            run.acceptPreliminary(loaded.report());
            run.finish();
            throw new CannotRun("the schema has errors, so nothing was checked");
        }
        return run(new SchemaCheck(loaded.orElseThrow(), input.limits()), loaded.report());
    }

    private int run(InputCheck check, Report preliminary) throws IOException {
        Consumer<Consumer<Outcome>> work = prepare(check.ignoring(ignored));
        Run run = new Run();
        run.acceptPreliminary(preliminary.without(ignored));
        work.accept(run);
        if (run.tally.documents() == 0) {
            run.accept(nothingChecked(run.tally.skipped()).without(ignored));
        }
        return run.finish();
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
        private Tally tally = Tally.ZERO;

        @Override
        public void accept(Outcome outcome) {
            tally = tally.plus(outcome.report());
            if (outcome.report().findings().isEmpty()) {
                printer.print(outcome);
            } else {
                terminal.progress().clear();
                // Under --strict a warning is the reason for failing, so even a quiet run shows it.
                printer.print(quiet && !strict ? new Outcome(outcome.name(), errorsOf(outcome.report())) : outcome);
                terminal.out().writer().flush();
            }
        }

        /** Takes the findings of what documents are checked against, which does not count as checked itself. */
        void acceptPreliminary(Report report) {
            if (!report.findings().isEmpty()) {
                accept(new Outcome(report.findings().get(0).file(), new Report(0, 0, report.findings())));
            }
        }

        int finish() {
            terminal.progress().clear();
            printer.finish(tally);
            return tally.errors() > 0 || (strict && tally.warnings() > 0) ? Exit.FINDINGS : Exit.OK;
        }
    }
}
