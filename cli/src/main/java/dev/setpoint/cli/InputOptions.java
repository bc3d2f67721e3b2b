package dev.setpoint.cli;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.batch.Inputs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** The limits on what a command reads, and its one standard input. */
final class InputOptions {
    private final InputStream standardInput;
    private boolean standardInputTaken;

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
            names = "--max-check-steps",
            paramLabel = "N",
            order = 104,
            description = "The most steps of one document's schema check (default: ${DEFAULT-VALUE}).")
    long maxCheckSteps = Limits.DEFAULT.maxCheckSteps();

    InputOptions(InputStream standardInput) {
        this.standardInput = standardInput;
    }

    Limits limits() {
        try {
            return Limits.DEFAULT
                    .withMaxFileSize(maxFileSize)
                    .withMaxDepth(maxDepth)
                    .withMaxAliasNodes(maxAliasNodes)
                    .withMaxPatternSteps(maxPatternSteps)
                    .withMaxCheckSteps(maxCheckSteps);
        } catch (IllegalArgumentException e) {
            throw new CannotRun(e);
        }
    }

    /** Reads a FILE argument, which may be {@code -}. */
    Document read(Path file) throws IOException {
        if (isStandardStream(file)) {
            return Document.read(takeStandardInput(), Inputs.STANDARD_INPUT, limits());
        }
        if (Files.isDirectory(file)) {
            throw new CannotRun(file + ": a file is needed here, not a folder");
        }
        return Document.read(file, limits());
    }

    /** Returns the stream that {@code -} stands for, which is taken only if it is among the paths. */
    InputStream standardInputFor(List<Path> paths) {
        return paths.stream().anyMatch(InputOptions::isStandardStream)
                ? takeStandardInput()
                : InputStream.nullInputStream();
    }

    InputStream takeStandardInput() {
        if (standardInputTaken) {
            throw new CannotRun("standard input can be read only once");
        }
        standardInputTaken = true;
        return standardInput;
    }

    static boolean isStandardStream(Path path) {
        return path.toString().equals(Inputs.STANDARD_INPUT);
    }
}
