package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.ChangesPrinter;
import dev.setpoint.cli.internal.output.GithubPrinter;
import dev.setpoint.cli.internal.output.SarifPrinter;
import dev.setpoint.diff.SchemaDiff;
import dev.setpoint.diff.report.BreakKind;
import dev.setpoint.diff.report.SchemaChanges;
import dev.setpoint.schema.Checked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        customSynopsis = {"setpoint diff [OPTIONS] OLD NEW", "   or: setpoint diff [OPTIONS] --base=REF SCHEMA"},
        description = "Say what a change of schema breaks, with a document that shows it.",
        footer = {
            "  setpoint diff v1/fleet.yaml fleet.yaml",
            "  setpoint diff --base origin/main fleet.yaml --format markdown"
        })
final class DiffCommand extends Subcommand {
    enum Format {
        TEXT,
        JSON,
        MARKDOWN,
        SARIF,
        GITHUB;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(
            paramLabel = "SCHEMA",
            arity = "1..2",
            description = "The old and the new schema, in LinkML or JSON Schema.")
    List<Path> schemas = new ArrayList<>();

    @Option(
            names = "--base",
            paramLabel = "REF",
            order = 10,
            description = "Take the old schema from this Git revision.")
    @Nullable
    String base;

    @Option(
            names = "--class",
            paramLabel = "NAME",
            order = 20,
            description = "The class of the documents, if not the schema's root.")
    @Nullable
    String rootClass;

    @Option(names = "--import-map", paramLabel = "FILE", order = 21, description = "A map of import names to paths.")
    @Nullable
    Path importMap;

    @Option(
            names = "--examples",
            paramLabel = "PATH",
            order = 22,
            description = "Also run these stored documents through the new schema. Repeatable.")
    List<Path> examples = new ArrayList<>();

    @Option(
            names = "--edition",
            paramLabel = "N",
            order = 23,
            description = "The edition of the generated Java (default: ${DEFAULT-VALUE}).")
    int edition = 1;

    @Option(
            names = "--fail-on",
            paramLabel = "KIND",
            split = ",",
            order = 30,
            description = "The breaks that fail the run, of ${COMPLETION-CANDIDATES} (default: all but readers).")
    List<BreakKind> failOn = new ArrayList<>();

    @Option(names = "--strict", order = 31, description = "Count a new optional field of an open object as a break.")
    boolean strict;

    @Option(
            names = "--ignore",
            paramLabel = "RULE",
            split = ",",
            order = 32,
            description = "Drop the changes of a rule. Repeatable.")
    Set<String> ignored = new LinkedHashSet<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 33,
            description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    Format format = Format.TEXT;

    DiffCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        noteUnknownRules(ignored, () -> "");
        Checked<SchemaChanges> result = compare();
        if (result.report().hasErrors()) {
            report(result.report(), format == Format.JSON);
            throw new CannotRun("a schema has errors, so nothing was compared");
        }
        SchemaChanges changes = result.orElseThrow();
        Set<BreakKind> failing = failOn.isEmpty() ? BreakKind.major() : Set.copyOf(failOn);
        ChangesPrinter printer = new ChangesPrinter(changes, failing);
        switch (format) {
            case TEXT -> printer.printText(terminal.out(), quiet);
            case JSON -> terminal.out().print(changes.toJson());
            case MARKDOWN -> terminal.out().print(changes.toMarkdown());
            case SARIF -> printer.printBreaks(new SarifPrinter(terminal.out(), SetpointCommand.version()));
            case GITHUB -> printer.printBreaks(new GithubPrinter(terminal.out(), true));
        }
        return changes.breaksAny(failing) ? Exit.FINDINGS : Exit.OK;
    }

    private Checked<SchemaChanges> compare() throws IOException {
        if (schemas.size() != (base == null ? 2 : 1)) {
            throw new CannotRun("give the old and the new schema, or --base and the new one");
        }
        for (Path schema : schemas) {
            if (Files.isDirectory(schema)) {
                throw new CannotRun(schema + ": a file is needed here, not a folder");
            }
        }
        SchemaDiff.Builder diff = CannotRun.ifRefused(() -> SchemaDiff.builder().edition(edition));
        diff.limits(input.limits()).strict(strict);
        ignored.forEach(diff::ignore);
        Optional.ofNullable(rootClass).ifPresent(diff::rootClass);
        Optional.ofNullable(importMap).ifPresent(diff::importMap);
        examples.forEach(diff::examples);
        return base == null
                ? diff.build().compare(schemas.get(0), schemas.get(1))
                : diff.build().compareWithRevision(base, schemas.get(0));
    }
}
