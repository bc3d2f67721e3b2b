package dev.setpoint.validator.spi.editor;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.batch.Exclusions;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.Inputs;
import dev.setpoint.schema.spi.batch.Parallel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The documents of a folder as an editor sees them, with the work that has been done on each since it last changed. */
final class WorkspaceFiles {
    private final Runnable checkpoint;
    private final Map<Path, Held> open = new LinkedHashMap<>();
    private Map<Path, Held> onDisk = new LinkedHashMap<>();

    private List<Path> charts = List.of();

    /** One state of one file. */
    static final class Held {
        final Path path;
        final Input input;
        private final Object stamp;
        private final Map<Work<?>, Object> results = new HashMap<>(4);

        private Held(Path path, Input input, Object stamp) {
            this.path = path;
            this.input = input;
            this.stamp = stamp;
        }
    }

    /** Something to work out for a file, on any thread. Its result is kept for as long as the file stays the same. */
    interface Work<T> {
        T on(Held file);
    }

    WorkspaceFiles(Runnable checkpoint) {
        this.checkpoint = checkpoint;
    }

    void open(Path path, Document document) {
        open.put(path, new Held(path, Input.of(path, Input.Origin.FOUND).holding(document), document));
    }

    void close(Path path) {
        open.remove(path);
    }

    List<Document> unsaved() {
        return open.values().stream().map(file -> (Document) file.stamp).toList();
    }

    /** Lists a folder as {@code validate} does, and keeps the work on the files that have not changed. */
    void list(Path folder, Predicate<Path> excluded) {
        Map<Path, Held> found = new LinkedHashMap<>();
        List<Path> chartFolders = new ArrayList<>();
        try {
            for (Inputs inputs = Inputs.of(List.of(folder), Exclusions.NONE).skippingCharts(); inputs.hasNext(); ) {
                checkpoint.run();
                Input input = inputs.next();
                Path path = Path.of(input.name());
                if (input.origin() == Input.Origin.CHART) {
                    chartFolders.add(path);
                } else if (!excluded.test(path)) {
                    Object stamp = stampOf(path);
                    Held known = onDisk.get(path);
                    found.put(path, known != null && known.stamp.equals(stamp) ? known : new Held(path, input, stamp));
                }
            }
        } catch (IOException gone) {
            found.clear();
        }
        onDisk = found;
        charts = chartFolders;
    }

    List<Path> charts() {
        return charts;
    }

    /** Returns the files in the order that {@code validate} meets them, and then the open ones that are new and belong. */
    List<Held> all(Predicate<Path> belongs) {
        List<Held> all = new ArrayList<>(onDisk.size() + open.size());
        onDisk.forEach((path, saved) -> all.add(open.getOrDefault(path, saved)));
        open.values().stream()
                .filter(file -> !onDisk.containsKey(file.path) && belongs.test(file.path))
                .forEach(all::add);
        return all;
    }

    /** Returns the result for each file, and does only what is missing. What was done before a cancellation stays done. */
    @SuppressWarnings("unchecked") // Each result is stored under the work that gave it.
    <T> List<T> results(List<Held> files, Work<T> work) {
        Iterator<Held> missing = files.stream()
                .filter(file -> !file.results.containsKey(work))
                .toList()
                .iterator();
        Parallel.map(missing, file -> Map.entry(file, work.on(file)), done -> {
            done.getKey().results.put(work, done.getValue());
            checkpoint.run();
        });
        return files.stream()
                .map(file -> (T) Objects.requireNonNull(file.results.get(work)))
                .toList();
    }

    void forgetResults() {
        Stream.concat(onDisk.values().stream(), open.values().stream()).forEach(file -> file.results.clear());
    }

    private static Object stampOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return List.of(attributes.lastModifiedTime(), attributes.size());
        } catch (IOException e) {
            return new Object();
        }
    }
}
