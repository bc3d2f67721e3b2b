package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The documents behind some paths, not yet read. The planner's public calls take it as any other list, and through
 * {@link #inputsOf} still read in parallel and tell a file that was named from one that was met in a folder.
 */
public final class FoundDocuments extends AbstractList<Document> {
    private final List<Input> inputs = new ArrayList<>();
    private final Iterator<Input> unlisted;
    private final List<Path> paths;

    public FoundDocuments(List<Path> paths, Iterator<Input> found) {
        this.paths = paths;
        this.unlisted = found;
    }

    /** Fails at once if one of the paths does not exist. */
    public static FoundDocuments under(Path... paths) throws IOException {
        return new FoundDocuments(
                List.of(paths), Inputs.of(List.of(paths), Exclusions.NONE).skippingCharts());
    }

    public static Iterator<Input> inputsOf(List<Document> documents) {
        return documents instanceof FoundDocuments found
                ? found.inputs(input -> true).iterator()
                : documents.stream().map(Input::of).iterator();
    }

    /**
     * Returns the documents less the files of earlier output that the search has run into. A file or folder that was named
     * is taken, whatever it is.
     *
     * @param outputFolderOf gives the folder that a file was written into, if Setpoint wrote it
     */
    public static List<Document> withoutOutput(
            List<Document> documents, Function<Path, Optional<Path>> outputFolderOf) {
        if (!(documents instanceof FoundDocuments found)) {
            return documents;
        }
        List<Path> named = found.paths.stream().map(Inputs::identity).toList();
        return new FoundDocuments(
                found.paths,
                found.inputs(input -> input.found()
                                .map(Inputs::identity)
                                .flatMap(file -> outputFolderOf
                                        .apply(file)
                                        .filter(output -> named.stream()
                                                .noneMatch(path -> path.startsWith(output) && file.startsWith(path))))
                                .isEmpty())
                        .iterator());
    }

    /** Returns the file that a finding about the documents as a whole is put under. */
    public static String nameOf(List<Document> documents) {
        return documents instanceof FoundDocuments found ? nameOfFirst(found.paths) : "";
    }

    static String nameOfFirst(List<Path> paths) {
        return paths.isEmpty() ? "" : paths.get(0).toString();
    }

    @Override
    public Document get(int index) {
        try {
            return inputs.get(Objects.checkIndex(index, size())).open(Limits.DEFAULT);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public int size() {
        unlisted.forEachRemaining(inputs::add);
        return inputs.size();
    }

    private Stream<Input> inputs(Predicate<Input> wanted) {
        return IntStream.iterate(0, this::has, index -> index + 1)
                .mapToObj(inputs::get)
                .filter(wanted);
    }

    /** Lists folders only as far as needed, so that the work on the first files starts at once. */
    private boolean has(int index) {
        while (index >= inputs.size() && unlisted.hasNext()) {
            inputs.add(unlisted.next());
        }
        return index < inputs.size();
    }
}
