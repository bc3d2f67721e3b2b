package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.spi.batch.Input.Origin;
import dev.setpoint.schema.spi.files.FolderWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The inputs behind a list of files and folders, each once, in an order that does not depend on the file system.
 * Folders are listed as they are reached, so memory does not grow with the number of files.
 */
public final class Inputs implements Iterator<Input> {
    /** The path that stands for standard input, and the name that findings give it. */
    public static final String STANDARD_INPUT = "-";

    /** The name of the folder through which a writer of many files leads them while it switches. */
    public static final String WORK_FOLDER = FolderWriter.WORK;

    private final Exclusions exclusions;
    private final @Nullable InputStream standardInput;
    private final Deque<Pending> pending = new ArrayDeque<>();
    private final Set<Path> namedFiles = new HashSet<>();
    private final Set<Path> searchedFolders = new HashSet<>();
    private boolean entersCharts = true;
    private @Nullable Input next;

    private Inputs(Exclusions exclusions, @Nullable InputStream standardInput) {
        this.exclusions = exclusions;
        this.standardInput = standardInput;
    }

    /** Fails at once if one of the paths does not exist. */
    public static Inputs of(List<Path> paths, Exclusions exclusions) throws IOException {
        return of(paths, exclusions, null);
    }

    /** Like {@link #of(List, Exclusions)}, with the path {@code -} standing for a stream. */
    public static Inputs of(List<Path> paths, Exclusions exclusions, @Nullable InputStream standardInput)
            throws IOException {
        Inputs inputs = new Inputs(exclusions, standardInput);
        for (Path path : paths) {
            boolean folder = !inputs.isStandardInput(path)
                    && Files.readAttributes(path, BasicFileAttributes.class).isDirectory();
            if (folder || inputs.namedFiles.add(identity(path))) {
                inputs.pending.add(new Pending(path, Origin.NAMED));
            }
        }
        return inputs;
    }

    /** From now on, a folder with a {@code Chart.yaml} gives one input of the origin {@link Origin#CHART}, and is not searched. */
    public Inputs skippingCharts() {
        entersCharts = false;
        return this;
    }

    /** Returns the same inputs, and tells a listener the name of each as it is taken. */
    public static Iterator<Input> announced(Iterator<Input> inputs, Consumer<String> listener) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return inputs.hasNext();
            }

            @Override
            public Input next() {
                Input input = inputs.next();
                listener.accept(input.name());
                return input;
            }
        };
    }

    @Override
    public boolean hasNext() {
        while (next == null && !pending.isEmpty()) {
            Pending candidate = pending.pop();
            if (!exclusions.excludes(candidate.path)) {
                next = candidate.origin == Origin.NAMED ? named(candidate.path) : found(candidate.path);
            }
        }
        return next != null;
    }

    @Override
    public Input next() {
        Input input = hasNext() ? next : null;
        if (input == null) {
            throw new NoSuchElementException();
        }
        next = null;
        return input;
    }

    private @Nullable Input named(Path path) {
        if (standardInput != null && isStandardInput(path)) {
            return Input.of(standardInput, STANDARD_INPUT);
        }
        return Files.isDirectory(path) ? search(path) : Input.of(path, Origin.NAMED);
    }

    private @Nullable Input found(Path path) {
        String name = String.valueOf(path.getFileName());
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(path, BasicFileAttributes.class);
        } catch (IOException e) {
            // A dangling link matters only if it would have been checked.
            return !Files.isSymbolicLink(path) || (isDocumentName(name) && !isLeftByWriter(path))
                    ? Input.failed(path, e)
                    : null;
        }
        if (attributes.isDirectory()) {
            return name.startsWith(".") ? null : search(path);
        }
        // Opening a pipe or a device would block the whole run.
        boolean wanted = attributes.isRegularFile() && isDocumentName(name);
        return wanted && (namedFiles.isEmpty() || !namedFiles.contains(identity(path)))
                ? Input.found(path, attributes)
                : null;
    }

    /** Queues a folder's entries, and returns an input only if it is a chart or cannot be listed. */
    private @Nullable Input search(Path folder) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
            // Real paths, so that a loop of symbolic links ends.
            if (searchedFolders.add(folder.toRealPath())) {
                listing.forEach(entries::add);
            }
        } catch (IOException e) {
            return Input.failed(folder, e);
        } catch (DirectoryIteratorException e) {
            return Input.failed(folder, new IOException(e.getMessage(), e));
        }
        if (!entersCharts && entries.contains(folder.resolve("Chart.yaml"))) {
            return Input.chart(folder);
        }
        // Last first, since they go on a stack.
        entries.sort((a, b) -> b.toString().compareTo(a.toString()));
        entries.forEach(entry -> pending.push(new Pending(entry, Origin.FOUND)));
        return null;
    }

    private boolean isStandardInput(Path path) {
        return standardInput != null && path.toString().equals(STANDARD_INPUT);
    }

    /** A writer that is killed in mid-switch leaves a dangling link for each file that the current side does not have. */
    private static boolean isLeftByWriter(Path link) {
        try {
            return Files.readSymbolicLink(link).toString().contains(WORK_FOLDER);
        } catch (IOException gone) {
            return true;
        }
    }

    static Path identity(Path path) {
        return path.toAbsolutePath().normalize();
    }

    private static boolean isDocumentName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith(".yaml") || lower.endsWith(".yml") || lower.endsWith(".json");
    }

    private record Pending(Path path, Origin origin) {}
}
