package dev.setpoint.cli;

import dev.setpoint.lsp.SetpointServer;
import java.lang.ref.Reference;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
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
        // LSP4J logs a message that it cannot handle in full, and so would copy a document's secrets to the editor's
        // log.
        Logger protocol = Logger.getLogger("org.eclipse.lsp4j");
        protocol.setLevel(Level.OFF);
        try {
            return SetpointServer.serve(terminal.in(), terminal.out().stream());
        } finally {
            Reference.reachabilityFence(protocol);
        }
    }
}
