package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.Screen;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Checker;
import dev.setpoint.validator.spi.settings.LoadedSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

    @Mixin
    final SettingsOptions settings = new SettingsOptions();

    @Mixin
    final FixOptions fixes = new FixOptions();

    ValidateCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Screen findingsScreen() {
        return fixes.findingsScreen(terminal);
    }

    @Override
    Checked<LoadedSettings> settings() throws IOException {
        return settings.read(givenOptions);
    }

    @Override
    void run(Checker checker, Checker.Listener listener) throws IOException {
        fixes.run(paths, checker::fix, this);
        checker.withStandardInput(input.standardInputFor(paths)).check(paths, listener);
    }
}
