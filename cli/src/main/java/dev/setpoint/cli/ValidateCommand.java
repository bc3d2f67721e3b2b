package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.Screen;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.SchemaLoader;
import dev.setpoint.schema.spi.load.SchemaCompiler;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.validator.spi.settings.LoadedSettings;
import java.io.IOException;
import java.nio.file.Files;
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

    private LoadedSettings project = LoadedSettings.NONE;

    ValidateCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Screen findingsScreen() {
        return fixes.findingsScreen(terminal);
    }

    @Override
    Checked<LoadedSettings> settings() throws IOException {
        Checked<LoadedSettings> read = settings.read(givenOptions);
        project = read.value().orElse(project);
        return read;
    }

    @Override
    void run(Checker checker, Checker.Listener listener) throws IOException {
        List<Path> schemas = fixes.fix && !schema.isAnyGiven() ? namedSchemas() : List.of();
        List<Path> documents = new ArrayList<>(paths);
        documents.removeAll(schemas);
        if (!schemas.isEmpty()) {
            SchemaLoader loader = Schema.loader().limits(project.limits(input.limits()));
            project.importMapFor(schemas.get(0)).ifPresent(loader::importMap);
            fixes.run(schemas, named -> loader.fix(named, ignored), this);
            loader.lint(schemas).forEach((file, report) -> listener.checked(file, report.without(ignored)));
        }
        if (!documents.isEmpty()) {
            fixes.run(documents, checker::fix, this);
            checker.withStandardInput(input.standardInputFor(documents)).check(documents, listener);
        }
    }

    /** Where a check would only point to {@code lint}, a request to fix is passed on to it. */
    private List<Path> namedSchemas() throws IOException {
        List<Path> schemas = new ArrayList<>();
        for (Path path : paths) {
            if (Files.isRegularFile(path)
                    && project.schemaFor(path).isEmpty()
                    && !project.excludes(path)
                    && ParsedDocument.partsOf(Document.read(path, input.limits())).stream()
                            .anyMatch(part -> SchemaCompiler.looksLikeSchema(part.root()))) {
                schemas.add(path);
            }
        }
        return schemas;
    }
}
