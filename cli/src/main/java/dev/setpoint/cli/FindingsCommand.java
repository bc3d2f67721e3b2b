package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.FindingsPrinter;
import dev.setpoint.cli.internal.output.GithubPrinter;
import dev.setpoint.cli.internal.output.JsonPrinter;
import dev.setpoint.cli.internal.output.JunitPrinter;
import dev.setpoint.cli.internal.output.SarifPrinter;
import dev.setpoint.cli.internal.output.Screen;
import dev.setpoint.cli.internal.output.Tally;
import dev.setpoint.cli.internal.output.TextPrinter;
import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.batch.Outcome;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Option;

/** A command whose result is its findings. */
abstract class FindingsCommand extends Subcommand {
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

    FindingsCommand(Terminal terminal) {
        super(terminal);
    }

    Screen findingsScreen() {
        return terminal.out();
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

    /** Counts and prints reports as they come. */
    final class Output implements Checker.Listener {
        private final FindingsPrinter printer = printer(findingsScreen());
        private Tally tally = Tally.ZERO;

        /** Whether data has reached a faulty definition of its schema. */
        boolean metSchemaFault;

        /** These wait for the first report, so that a run with a missing path prints nothing else. */
        private List<Finding> ofSchema;

        Output(Report ofSchema) {
            this.ofSchema = ofSchema.findings();
        }

        @Override
        public void reached(String name) {
            showProgress();
        }

        @Override
        public void checked(String name, Report report) {
            printSchemaFindings();
            print(new Outcome(name, report));
            for (Finding finding : report.findings()) {
                metSchemaFault |=
                        finding.severity() == Severity.ERROR && finding.rule().startsWith("schema.");
            }
        }

        private void print(Outcome outcome) {
            tally = tally.plus(outcome.report());
            if (outcome.report().findings().isEmpty()) {
                printer.print(outcome);
            } else {
                terminal.progress().clear();
                // Under --strict a warning is the reason for failing, so even a quiet run shows it.
                printer.print(quiet && !strict ? new Outcome(outcome.name(), errorsOf(outcome.report())) : outcome);
                findingsScreen().writer().flush();
            }
        }

        private void printSchemaFindings() {
            if (!ofSchema.isEmpty()) {
                print(new Outcome(ofSchema.get(0).file(), new Report(0, 0, ofSchema)));
                ofSchema = List.of();
            }
        }

        int finish() {
            printSchemaFindings();
            terminal.progress().clear();
            printer.finish(tally);
            return tally.errors() > 0 || (strict && tally.warnings() > 0) ? Exit.FINDINGS : Exit.OK;
        }
    }
}
