package dev.setpoint.cli;

import dev.setpoint.planner.OutputFile;
import dev.setpoint.planner.Renderer;
import dev.setpoint.planner.State;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.report.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "render",
        description = "Print the units that a desired state becomes on its devices.",
        footer = {"  setpoint render fleet/ --application margo.yaml", "  setpoint render line-3.yaml --out build/"})
final class RenderCommand extends Subcommand {
    enum Format {
        YAML,
        JSON;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A file, a folder, or - for standard input.")
    List<Path> paths = new ArrayList<>();

    @Mixin
    final RenderOptions options = new RenderOptions();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            order = 11,
            description = "Also write the files that Helm, Compose, Ankaios or kubectl take.")
    @Nullable
    Path out;

    @Option(
            names = "--credentials",
            paramLabel = "FILE",
            order = 12,
            description = "Registry credentials; --out writes those that are needed to config.json.")
    @Nullable
    Path credentials;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 32,
            description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    Format format = Format.YAML;

    @Mixin
    final PathOptions search = new PathOptions(input, this::showProgress);

    @Mixin
    final ConfigSizeOption configSize = new ConfigSizeOption();

    @Mixin
    final ArtifactOptions artifacts = new ArtifactOptions();

    RenderCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Renderer.Builder renderer = options.renderer(input, search, configSize);
        if (credentials != null) {
            renderer.credentials(input.read(credentials));
        }
        artifacts.passTo(renderer::artifact, renderer::artifacts);
        Checked<State> rendered = CannotRun.ifRefused(renderer::build)
                .render(FoundDocuments.withoutOutput(search.documents(paths), this::outputFolderOf));
        int status = report(Outcome.requireDocuments(rendered.report(), paths.get(0)), format == Format.JSON);
        if (status != Exit.OK) {
            return status;
        }
        State state = rendered.orElseThrow();
        if (out != null) {
            for (OutputFile file : state.writeTo(out)) {
                note("not permitted to set the owner of " + Words.quote(file.path()) + ", so it is yours");
            }
        }
        terminal.out().print(format == Format.JSON ? state.toJson() : state.toYaml());
        return Exit.OK;
    }

    /** What the last run wrote into a folder below the paths is no part of the state. */
    private Optional<Path> outputFolderOf(Path file) {
        return Optional.ofNullable(out)
                .map(folder -> folder.toAbsolutePath().normalize())
                .filter(file::startsWith);
    }
}
