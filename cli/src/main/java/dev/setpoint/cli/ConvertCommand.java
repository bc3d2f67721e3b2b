package dev.setpoint.cli;

import dev.setpoint.planner.Converter;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.EditedFile;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.files.ChangedText;
import dev.setpoint.schema.spi.report.Words;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        description = "Print documents in another revision or form, and name what it cannot hold.",
        footer = "  setpoint convert line-3.yaml --to rc3 --device-id edge-01")
final class ConvertCommand extends Subcommand {
    static final class Targets implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Converter.targets().iterator();
        }
    }

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A file, a folder, or - for standard input.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--to",
            required = true,
            paramLabel = "TARGET",
            order = 10,
            completionCandidates = Targets.class,
            description = "${COMPLETION-CANDIDATES}.")
    String target = "";

    @Option(
            names = "--device-id",
            paramLabel = "ID",
            order = 11,
            description = "The device of Margo deployments that name none, as those of pr1 do not.")
    @Nullable
    String deviceId;

    @Option(
            names = "--in-place",
            order = 12,
            description = "Rewrite the files, keeping their comments, in place of printing.")
    boolean inPlace;

    @Mixin
    final AgentOption agent = new AgentOption();

    @Mixin
    final PathOptions search = new PathOptions(input, this::showProgress);

    @Mixin
    final ConfigSizeOption configSize = new ConfigSizeOption();

    ConvertCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Converter.Builder converter =
                Converter.to(target).limits(input.limits()).maxConfigSize(configSize.bytes);
        Optional.ofNullable(agent.name).ifPresent(converter::agent);
        if (deviceId != null) {
            converter.deviceId(deviceId);
        }
        if (inPlace) {
            return rewrite(CannotRun.ifRefused(converter::build));
        }
        Checked<List<Document>> converted =
                CannotRun.ifRefused(converter::build).convert(search.documents(paths));
        int status = report(Outcome.requireDocuments(converted.report(), paths.get(0)));
        if (status == Exit.OK) {
            terminal.out()
                    .print(converted.orElseThrow().stream()
                            .map(document -> new String(document.bytes(), StandardCharsets.UTF_8))
                            .collect(Collectors.joining("---\n")));
        }
        return status;
    }

    private int rewrite(Converter converter) throws IOException {
        if (paths.stream().anyMatch(InputOptions::isStandardStream)) {
            throw new CannotRun("--in-place needs files, not -");
        }
        Checked<List<EditedFile>> files = converter.convertInPlace(search.documents(paths));
        int status = report(Outcome.requireDocuments(files.report(), paths.get(0)));
        if (status == Exit.OK) {
            ChangedText.writeAll(files.orElseThrow());
            note("rewrote " + Words.count(files.orElseThrow().size(), "file"));
        }
        return status;
    }
}
