package dev.setpoint.cli;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.batch.Exclusions;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.Inputs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import picocli.CommandLine.Option;

/** How PATH arguments become documents, for the commands that search folders. */
final class PathOptions {
    private final InputOptions input;
    private final Runnable onEachFile;

    @Option(
            names = "--exclude",
            paramLabel = "GLOB",
            order = 80,
            description = "Leave out the files and folders that match. Repeatable.")
    List<String> excluded = new ArrayList<>();

    PathOptions(InputOptions input, Runnable onEachFile) {
        this.input = input;
        this.onEachFile = onEachFile;
    }

    Exclusions exclusions() {
        return CannotRun.ifRefused(() -> new Exclusions(excluded));
    }

    /** Finds the inputs behind files, folders and {@code -}. */
    private Iterator<Input> find(List<Path> paths) throws IOException {
        return Inputs.announced(
                Inputs.of(paths, exclusions(), input.standardInputFor(paths)).skippingCharts(),
                name -> onEachFile.run());
    }

    /** Finds the same for a call of the planner, which reads them. */
    List<Document> documents(List<Path> paths) throws IOException {
        return new FoundDocuments(paths, find(paths));
    }

    /** Reads all of them at once, for documents that others are checked against. */
    List<Document> readAll(List<Path> paths) throws IOException {
        List<Document> documents = new ArrayList<>();
        for (Iterator<Input> inputs = find(paths); inputs.hasNext(); ) {
            Input next = inputs.next();
            if (next.origin() != Input.Origin.CHART) {
                documents.add(next.open(input.limits()));
            }
        }
        if (documents.isEmpty() && !paths.isEmpty()) {
            throw new CannotRun(paths.get(0) + ": holds no .yaml, .yml or .json file");
        }
        return documents;
    }
}
