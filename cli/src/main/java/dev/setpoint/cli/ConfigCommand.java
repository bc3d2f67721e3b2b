package dev.setpoint.cli;

import dev.setpoint.planner.ankaios.AnkaiosState;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.files.FileUpdate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "config",
        description = "List or delete the configs of an Ankaios manifest.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"%nExample:", "  setpoint config list line-3.yaml"})
final class ConfigCommand {
    private ConfigCommand() {}

    static CommandLine create(Terminal terminal) {
        return new CommandLine(new ConfigCommand())
                .addSubcommand(new ListCommand(terminal))
                .addSubcommand(new DeleteCommand(terminal));
    }

    @Command(
            name = "list",
            description = "Print the keys of the configs, sorted, one to a line.",
            footer = "  setpoint config list line-3.yaml")
    static final class ListCommand extends Subcommand {
        @Parameters(paramLabel = "FILE", description = "A manifest, or - for standard input.")
        Path file = Path.of("");

        @Mixin
        final ConfigSizeOption configSize = new ConfigSizeOption();

        ListCommand(Terminal terminal) {
            super(terminal);
        }

        @Override
        public Integer call() throws IOException {
            Checked<AnkaiosState> state = StateFiles.read(file, input, configSize);
            state.value().ifPresent(valid -> valid.configKeys().forEach(terminal.out()::println));
            return report(state.report());
        }
    }

    @Command(
            name = "delete",
            description = "Print the manifest without some configs. One that is in use is not deleted.",
            footer = "  setpoint config delete line-3.yaml old-site --write line-3.yaml")
    static final class DeleteCommand extends Subcommand {
        @Parameters(index = "0", paramLabel = "FILE", description = "A manifest, or - for standard input.")
        Path file = Path.of("");

        @Parameters(index = "1..*", arity = "1..*", paramLabel = "KEY", description = "The key of a config.")
        List<String> keys = new ArrayList<>();

        @Option(
                names = "--write",
                paramLabel = "FILE",
                order = 20,
                description = "Write the result to a file in place of printing it.")
        @Nullable
        Path target;

        @Mixin
        final ConfigSizeOption configSize = new ConfigSizeOption();

        DeleteCommand(Terminal terminal) {
            super(terminal);
        }

        @Override
        public Integer call() throws IOException {
            try (FileUpdate update = StateFiles.open(target)) {
                Checked<AnkaiosState> before = StateFiles.read(file, input, configSize);
                Checked<AnkaiosState> after =
                        before.value().map(state -> state.deleteConfigs(keys)).orElse(before);
                int status = report(after.report());
                if (status == Exit.OK && update != null) {
                    StateFiles.write(after.orElseThrow(), update);
                } else if (status == Exit.OK) {
                    terminal.out().print(after.orElseThrow().toYaml());
                }
                return status;
            }
        }
    }
}
