package dev.setpoint.cli;

import dev.setpoint.planner.internal.files.FoundDocuments;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.internal.batch.Exclusions;
import dev.setpoint.schema.internal.batch.Input;
import dev.setpoint.schema.internal.batch.Inputs;
import dev.setpoint.validator.internal.Options;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** How paths become documents: what is left out, and the limits on the rest. */
final class InputOptions {
    private final InputStream standardInput;
    private boolean standardInputTaken;

    @Option(
            names = "--exclude",
            paramLabel = "GLOB",
            order = 80,
            description = "Leave out the files and folders that match. Repeatable.")
    List<String> excluded = new ArrayList<>();

    @Option(
            names = "--max-file-size",
            paramLabel = "SIZE",
            order = 100,
            converter = SizeConverter.class,
            description = "The most bytes of one input, such as 128MiB (default: 64MiB).")
    long maxFileSize = Limits.DEFAULT.maxFileSize();

    @Option(
            names = "--max-depth",
            paramLabel = "N",
            order = 101,
            description = "The most levels of nesting (default: ${DEFAULT-VALUE}).")
    int maxDepth = Limits.DEFAULT.maxDepth();

    @Option(
            names = "--max-alias-nodes",
            paramLabel = "N",
            order = 102,
            description = "The most nodes that aliases may add (default: ${DEFAULT-VALUE}).")
    int maxAliasNodes = Limits.DEFAULT.maxAliasNodes();

    @Option(
            names = "--max-pattern-steps",
            paramLabel = "N",
            order = 103,
            description = "The most steps of a backtracking match (default: ${DEFAULT-VALUE}).")
    long maxPatternSteps = Limits.DEFAULT.maxPatternSteps();

    @Option(
            names = "--max-config-size",
            paramLabel = "SIZE",
            order = 104,
            converter = SizeConverter.class,
            description = "The most bytes of one Ankaios config (default: 1MiB).")
    long maxConfigSize = Options.DEFAULT_MAX_CONFIG_SIZE;

    InputOptions(InputStream standardInput) {
        this.standardInput = standardInput;
    }

    Limits limits() {
        try {
            return Limits.DEFAULT
                    .withMaxFileSize(maxFileSize)
                    .withMaxDepth(maxDepth)
                    .withMaxAliasNodes(maxAliasNodes)
                    .withMaxPatternSteps(maxPatternSteps);
        } catch (IllegalArgumentException e) {
            throw new CannotRun(e);
        }
    }

    /** Finds the inputs behind PATH arguments: files, folders and {@code -}. */
    Inputs find(List<Path> paths) throws IOException {
        if (paths.stream().anyMatch(InputOptions::isStandardInput)) {
            takeStandardInput();
        }
        try {
            return Inputs.of(paths, new Exclusions(excluded), standardInput);
        } catch (IllegalArgumentException e) {
            throw new CannotRun(e);
        }
    }

    /** Finds the same for a call of the planner, which reads them. */
    List<Document> documents(List<Path> paths) throws IOException {
        return new FoundDocuments(paths, find(paths));
    }

    /** Reads a FILE argument, which may be {@code -}. */
    Document read(Path file) throws IOException {
        if (isStandardInput(file)) {
            takeStandardInput();
            return Document.read(standardInput, Inputs.STANDARD_INPUT, limits());
        }
        if (Files.isDirectory(file)) {
            throw new CannotRun(file + ": a file is needed here, not a folder");
        }
        return Document.read(file, limits());
    }

    /** Reads all that is behind PATH arguments, for documents that others are checked against. */
    List<Document> readAll(List<Path> paths) throws IOException {
        List<Document> documents = new ArrayList<>();
        for (Inputs inputs = find(paths); inputs.hasNext(); ) {
            Input next = inputs.next();
            documents.add(next.open(limits()));
        }
        if (documents.isEmpty() && !paths.isEmpty()) {
            throw new CannotRun(paths.get(0) + ": holds no .yaml, .yml or .json file");
        }
        return documents;
    }

    private void takeStandardInput() {
        if (standardInputTaken) {
            throw new CannotRun("standard input can be read only once");
        }
        standardInputTaken = true;
    }

    private static boolean isStandardInput(Path path) {
        return path.toString().equals(Inputs.STANDARD_INPUT);
    }
}
