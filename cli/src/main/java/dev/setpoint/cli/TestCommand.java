package dev.setpoint.cli;

import dev.setpoint.schema.Checker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "test",
        description = {
            "Run examples as conformance tests.",
            "Everything in DIR/valid must pass, and everything in DIR/invalid must fail, exactly as its `# expect: <rule id>` comments say."
        },
        footer = "  setpoint test examples/margo")
final class TestCommand extends CheckCommand {
    @Parameters(paramLabel = "DIR", description = "A folder that holds valid/, invalid/ or both.")
    Path folder = Path.of("");

    TestCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run(Checker checker, Checker.Listener listener) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw Files.exists(folder)
                    ? new NotDirectoryException(folder.toString())
                    : new NoSuchFileException(folder.toString());
        }
        checker.test(folder, listener);
    }
}
