package dev.setpoint.cli;

import dev.setpoint.planner.kubernetes.StrategicMerge;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "patch",
        description = "Print a Kubernetes object with a strategic merge patch applied, as kubectl would.",
        footer = "  setpoint patch deployment.yaml more-memory.yaml")
final class PatchCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "BASE",
            description = "An object of a built-in kind, or - for standard input.")
    Path base = Path.of("");

    @Parameters(index = "1", paramLabel = "PATCH", description = "The patch, which needs no kind, or - likewise.")
    Path patch = Path.of("");

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 32,
            description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    RenderCommand.Format format = RenderCommand.Format.YAML;

    PatchCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        boolean json = format == RenderCommand.Format.JSON;
        Checked<Document> patched = StrategicMerge.apply(input.read(base), input.read(patch));
        int status = report(patched.report(), json);
        if (status == Exit.OK) {
            Document result = patched.orElseThrow();
            terminal.out()
                    .print(
                            json
                                    ? JsonWriter.pretty(Trees.toJson(ParsedDocument.partsOf(result)
                                            .get(0)
                                            .root()))
                                    : new String(result.bytes(), StandardCharsets.UTF_8));
        }
        return status;
    }
}
