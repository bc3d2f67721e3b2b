package dev.setpoint.cli;

import dev.setpoint.schema.spi.batch.Conformance;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.InputCheck;
import dev.setpoint.schema.spi.batch.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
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
    Consumer<Consumer<Outcome>> prepare(InputCheck check) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw Files.exists(folder)
                    ? new NotDirectoryException(folder.toString())
                    : new NoSuchFileException(folder.toString());
        }
        Iterator<Input> valid = examples("valid");
        Iterator<Input> invalid = examples("invalid");
        Conformance conformance = new Conformance(check, input.limits());
        return outcomes -> {
            conformance.checkValid(valid, outcomes);
            conformance.checkInvalid(invalid, outcomes);
        };
    }

    @Override
    Outcome nothingChecked(int skipped) {
        return Outcome.nothingChecked(
                folder.toString(), skipped, "put the examples in its folders `valid` and `invalid`");
    }

    private Iterator<Input> examples(String verdict) throws IOException {
        Path examples = folder.resolve(verdict);
        return search.find(Files.exists(examples) ? List.of(examples) : List.of());
    }
}
