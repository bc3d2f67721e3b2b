package dev.setpoint.cli;

import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.InputCheck;
import dev.setpoint.schema.spi.batch.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "validate",
        description = "Check each document, whatever its format, or against a schema of your own.",
        footer = {
            "  setpoint validate fleet/ --role standalone-cluster",
            "  setpoint validate people.yaml --schema person.linkml.yaml"
        })
final class ValidateCommand extends CheckCommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A file, a folder, or - for standard input.")
    List<Path> paths = new ArrayList<>();

    ValidateCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Consumer<Consumer<Outcome>> prepare(InputCheck check) throws IOException {
        Iterator<Input> inputs = search.find(paths);
        return outcomes -> check.check(inputs, outcomes);
    }

    @Override
    Outcome nothingChecked(int skipped) {
        return Outcome.nothingChecked(paths.get(0).toString(), skipped);
    }
}
