package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.PlanPrinter;
import dev.setpoint.planner.Plan;
import dev.setpoint.planner.Renderer;
import dev.setpoint.planner.State;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plan",
        description = "Print what going from one state to another adds, updates and removes.",
        footer = {"  setpoint plan live/ proposed/", "  git show HEAD:line-3.yaml | setpoint plan - line-3.yaml"})
final class PlanCommand extends Subcommand {
    enum Format {
        TEXT,
        JSON;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(
            index = "0",
            paramLabel = "OLD",
            description = "The state now: a file, a folder, or - for standard input.")
    Path oldPath = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "The state wanted. An empty folder is the empty state.")
    Path newPath = Path.of("");

    @Mixin
    final RenderOptions options = new RenderOptions();

    @Mixin
    final UpdateOptions update = new UpdateOptions();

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

    @Mixin
    final ArtifactOptions artifacts = new ArtifactOptions();

    PlanCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Checked<Plan> plan = update.areGiven()
                ? update.plan(oldPath, newPath, options.agent.name, input, search, configSize)
                : compare();
        int status = report(Outcome.requireDocuments(plan.report(), newPath), format == Format.JSON);
        if (status == Exit.OK) {
            print(plan.orElseThrow());
        }
        return status;
    }

    private Checked<Plan> compare() throws IOException {
        Renderer.Builder builder = options.renderer(input, search, configSize);
        Renderer ofOld = CannotRun.ifRefused(builder::build);
        // The artifacts are those of the state that is wanted. The old one may well have other versions.
        artifacts.passTo(builder::artifact, builder::artifacts);
        Renderer ofNew = artifacts.isAnyGiven() ? CannotRun.ifRefused(builder::build) : ofOld;
        List<Document> oldDocuments = search.documents(List.of(oldPath));
        List<Document> newDocuments = search.documents(List.of(newPath));
        Checked<State> before = ofOld.render(oldDocuments);
        Checked<State> after = ofNew.render(newDocuments);
        Report both = Report.combine(List.of(before.report(), after.report()));
        // A description, or a file that is in both states, has been checked twice.
        Report report = new Report(
                both.documents(),
                both.skipped(),
                both.findings().stream().distinct().toList());
        if (report.hasErrors()) {
            return Checked.failed(report);
        }
        Plan plan = Plan.between(before, after);
        return Checked.of(plan, Report.combine(List.of(report, new Report(0, 0, plan.warnings()))));
    }

    private void print(Plan plan) {
        if (format == Format.JSON) {
            terminal.out().print(plan.toJson());
        } else {
            new PlanPrinter(terminal.out()).print(plan);
        }
    }
}
