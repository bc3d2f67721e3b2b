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
import java.util.stream.IntStream;

/**
 * The documents behind some paths, not yet read. The planner's public calls take it as any other list, and through
 * {@link #inputsOf} still read in parallel and tell a file that was named from one that was met in a folder.
 */
public final class FoundDocuments extends AbstractList<Document> {
    private final List<Input> inputs = new ArrayList<>();
    private final Iterator<Input> unlisted;
    private final String firstPath;

    public FoundDocuments(List<Path> paths, Iterator<Input> found) {
        this.firstPath = nameOfFirst(paths);
        this.unlisted = found;
    }

    /** Fails at once if one of the paths does not exist. */
    public static FoundDocuments under(Path... paths) throws IOException {
        return new FoundDocuments(List.of(paths), Inputs.of(List.of(paths), Exclusions.NONE));
    }

    public static Iterator<Input> inputsOf(List<Document> documents) {
        return documents instanceof FoundDocuments found
                ? IntStream.iterate(0, found::has, index -> index + 1)
                        .mapToObj(found.inputs::get)
                        .iterator()
                : documents.stream().map(Input::of).iterator();
    }

    /** Returns the file that a finding about the documents as a whole is put under. */
    public static String nameOf(List<Document> documents) {
        return documents instanceof FoundDocuments found ? found.firstPath : "";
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

    /** Lists folders only as far as needed, so that the work on the first files starts at once. */
    private boolean has(int index) {
        while (index >= inputs.size() && unlisted.hasNext()) {
            inputs.add(unlisted.next());
        }
        return index < inputs.size();
    }
}
