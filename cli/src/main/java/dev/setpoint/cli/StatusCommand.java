package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.StatusPrinter;
import dev.setpoint.planner.status.FleetStatus;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.batch.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "status",
        description = "Print which devices run what is wanted, by the statuses that they reported.",
        footer = {
            "  setpoint status published/ reports/ --format html > fleet.html",
            "  ank get state | setpoint status -"
        })
final class StatusCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description =
                    "Deployments, manifests and statuses, or Ankaios complete states: files, folders, or - for standard input.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 32,
            description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    ReviewFormat format = ReviewFormat.TEXT;

    @Option(names = "--strict", order = 33, description = "Exit with 1 unless every deployment is current.")
    boolean strict;

    @Mixin
    final PathOptions search = new PathOptions(input, this::showProgress);

    StatusCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Checked<FleetStatus> checked = FleetStatus.of(search.documents(paths), input.limits());
        int exit = report(Outcome.requireDocuments(checked.report(), paths.get(0)), format == ReviewFormat.JSON);
        if (exit != Exit.OK) {
            return exit;
        }
        FleetStatus status = checked.orElseThrow();
        StatusPrinter printer = new StatusPrinter(terminal.out(), status);
        switch (format) {
            case TEXT -> printer.printText();
            case JSON -> terminal.out().print(status.toJson());
            case MARKDOWN -> printer.printMarkdown();
            case HTML -> printer.printPage();
        }
        return strict && !status.isCurrent() ? Exit.FINDINGS : Exit.OK;
    }
}
