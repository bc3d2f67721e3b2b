package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.PlanPrinter;
import dev.setpoint.planner.Plan;
import dev.setpoint.planner.Renderer;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.batch.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plan",
        description = "Print what going from one state to another adds, updates and removes.",
        footer = {"  setpoint plan live/ proposed/", "  git show HEAD:line-3.yaml | setpoint plan - line-3.yaml"})
final class PlanCommand extends Subcommand {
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
    ReviewFormat format = ReviewFormat.TEXT;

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
        int status = report(Outcome.requireDocuments(plan.report(), newPath), format == ReviewFormat.JSON);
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
        return ofNew.plan(ofOld, search.documents(List.of(oldPath)), search.documents(List.of(newPath)));
    }

    private void print(Plan plan) {
        PlanPrinter printer = new PlanPrinter(terminal.out(), plan);
        switch (format) {
            case TEXT -> printer.printText();
            case JSON -> terminal.out().print(plan.toJson());
            case MARKDOWN -> printer.printMarkdown();
            case HTML -> printer.printPage();
        }
    }
}
