package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.Screen;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.SchemaLoader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lint",
        description = "Check schemas themselves, for mistakes and for what is unused, undescribed or oddly named.",
        footer = "  setpoint lint src/main/linkml --strict --ignore schema.no-description")
final class LintCommand extends FindingsCommand {
    @Parameters(
            paramLabel = "SCHEMA",
            arity = "1..*",
            description = "A LinkML schema, a JSON Schema, or a folder of them.")
    List<Path> schemas = new ArrayList<>();

    @Option(names = "--import-map", paramLabel = "FILE", order = 22, description = "A map of import names to paths.")
    @Nullable
    Path importMap;

    @Mixin
    final FixOptions fixes = new FixOptions();

    LintCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    Screen findingsScreen() {
        return fixes.findingsScreen(terminal);
    }

    @Override
    public Integer call() throws IOException {
        noteUnknownRules(ignored, () -> "");
        SchemaLoader loader = Schema.loader().limits(input.limits());
        if (importMap != null) {
            loader.importMap(importMap);
        }
        fixes.run(schemas, paths -> loader.fix(paths, ignored), this);
        Map<String, Report> reports = loader.lint(schemas);
        Output output = new Output(Report.EMPTY);
        reports.forEach((file, report) -> output.checked(file, report.without(ignored)));
        return output.finish();
    }
}
