package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.PlanPrinter;
import dev.setpoint.planner.Plan;
import dev.setpoint.planner.Renderer;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.git.GitRevision;
import dev.setpoint.schema.spi.git.RevisionInputs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plan",
        description = "Print what going from one state to another adds, updates and removes.",
        customSynopsis = {"setpoint plan [OPTIONS] OLD NEW", "   or: setpoint plan [OPTIONS] --base REF PATH..."},
        footer = {"  setpoint plan live/ proposed/", "  setpoint plan --base origin/main fleet/ --format markdown"})
final class PlanCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description =
                    "OLD and NEW, each a file, a folder, or - for standard input. An empty folder is the empty state."
                            + " With --base, the paths to compare.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--base", paramLabel = "REF", order = 9, description = "Compare the paths with this Git revision.")
    @Nullable
    String base;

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
        Checked<Plan> plan = base == null ? compare() : compareWith(base);
        int status = report(
                Outcome.requireDocuments(plan.report(), paths.get(paths.size() - 1)), format == ReviewFormat.JSON);
        if (status == Exit.OK) {
            print(plan.orElseThrow());
        }
        return status;
    }

    private Checked<Plan> compare() throws IOException {
        if (paths.size() != 2) {
            throw new CannotRun("plan takes two paths, OLD and NEW, or any number with --base REF");
        }
        if (update.areGiven()) {
            return update.plan(paths.get(0), paths.get(1), options.agent.name, input, search, configSize);
        }
        Renderer.Builder builder = options.renderer(input, search, configSize);
        Renderer ofOld = CannotRun.ifRefused(builder::build);
        Renderer ofNew = artifacts.isAnyGiven() ? withArtifacts(builder) : ofOld;
        return ofNew.plan(ofOld, search.documents(paths.subList(0, 1)), search.documents(paths.subList(1, 2)));
    }

    private Checked<Plan> compareWith(String name) throws IOException {
        if (update.areGiven() || paths.stream().anyMatch(InputOptions::isStandardStream)) {
            throw new CannotRun(
                    "--base compares files and folders, so it does not go with -, --mask, --merge or --write");
        }
        try (GitRevision revision = GitRevision.open(name, paths.get(0))) {
            RevisionInputs earlier = new RevisionInputs(revision, search.exclusions(), input.limits());
            RevisionInputs.Sides sides = earlier.sidesOf(paths);
            List<Document> descriptions = search.readAll(options.applications);
            // A description may have been changed in place, and the old deployments match the old one.
            List<Document> oldDescriptions = earlier.documents(options.applications);
            Renderer ofOld = CannotRun.ifRefused(options.renderer(
                    oldDescriptions.isEmpty() ? descriptions : oldDescriptions, input, configSize)::build);
            return earlier.withoutOldWarnings(withArtifacts(options.renderer(descriptions, input, configSize))
                    .plan(ofOld, sides.before(), search.documents(sides.remaining())));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** The artifacts are those of the state that is wanted. The old one may well have other versions. */
    private Renderer withArtifacts(Renderer.Builder builder) throws IOException {
        artifacts.passTo(builder::artifact, builder::artifacts);
        return CannotRun.ifRefused(builder::build);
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
