package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.ShippedText;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "completion",
        description = "Print the completion script for bash and zsh.",
        footer = {"%nExample:", "  source <(setpoint completion)"})
final class CompletionCommand implements Callable<Integer> {
    enum Shell {
        BASH,
        ZSH;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "SHELL", arity = "0..1", description = "${COMPLETION-CANDIDATES}; one script serves both.")
    Shell shell = Shell.BASH;

    CompletionCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.out().print(AutoComplete.bash("setpoint", Commands.parser(Commands.NAMES, terminal)));
        terminal.out().print(ShippedText.text("completion.sh"));
        return Exit.OK;
    }
}
