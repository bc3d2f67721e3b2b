package dev.setpoint.cli;

import dev.setpoint.lsp.SetpointServer;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "lsp",
        description = "Serve an editor on standard input and output, by the Language Server Protocol.",
        footer = {"%nExample:", "  setpoint lsp"})
final class LspCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--stdio", description = "Changes nothing; some editors add it.")
    boolean stdio;

    LspCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        return SetpointServer.serve(terminal.in(), terminal.out().stream());
    }
}
