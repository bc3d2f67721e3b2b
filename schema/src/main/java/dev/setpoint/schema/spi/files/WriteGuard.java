package dev.setpoint.schema.spi.files;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides what may be written into a folder, or removed from it. Every refusal names the file and the way out. */
public final class WriteGuard {
    private final Path folder;
    private final Collection<String> inputs;
    private final String inputsAre;
    private @Nullable Set<Path> realInputs;

    /**
     * Guards a folder.
     *
     * @param inputs the names of the documents that the output was made from; those that are files must survive
     * @param inputsAre what a message calls them, such as {@code schemas}
     */
    public WriteGuard(Path folder, Collection<String> inputs, String inputsAre) {
        this.inputsAre = inputsAre;
        this.folder = folder;
        this.inputs = inputs;
    }

    /** Returns a path relative to the folder, once it is clear that the way to it leads through folders alone. */
    public Path reach(String name) throws IOException {
        Path path;
        try {
            path = folder.getFileSystem().getPath(name).normalize();
        } catch (InvalidPathException e) {
            throw new FileSystemException(name, null, "this system cannot name such a file: " + e.getReason());
        }
        if (path.getRoot() != null || path.startsWith("..") || path.startsWith(FolderWriter.WORK)) {
            throw refusal(path, "not a path that can be written inside " + folder);
        }
        for (Path step = path; step != null; step = step.getParent()) {
            Path place = folder.resolve(step);
            if (Files.isSymbolicLink(place)) {
                throw refusal(place, "a symbolic link is in the way, and is not followed");
            } else if (!step.equals(path) && Files.exists(place) && !Files.isDirectory(place)) {
                throw refusal(place, "a file is in the way of a folder");
            }
        }
        Path target = folder.resolve(path);
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw refusal(
                    target, Files.isDirectory(target) ? "a folder is in the way of a file" : "not a regular file");
        }
        return path;
    }

    /** Throws unless the file can be put in its place without loss. */
    public void checkWrite(PlannedFile file) throws IOException {
        Path target = folder.resolve(reach(file.path()));
        if (Files.exists(target)) {
            checkNoInput(target);
            if (Files.size(target) > 0
                    && !WholeFile.holds(target, file)
                    && !file.authorship().isOurs(folder, target)) {
                throw refusal(
                        target,
                        "setpoint did not write this file and will not replace it; move it, or write to another place");
            }
        }
    }

    void checkNoInput(Path target) throws IOException {
        if (realInputs == null) {
            realInputs = new HashSet<>();
            for (String input : inputs) {
                try {
                    realInputs.add(folder.getFileSystem().getPath(input).toRealPath());
                } catch (IOException | InvalidPathException notAFile) {
                    // A document that came from a stream or from memory cannot be overwritten.
                }
            }
        }
        if (realInputs.contains(target.toRealPath())) {
            throw refusal(target, "this is one of the " + inputsAre + "; write to another place");
        }
    }

    static FileSystemException refusal(Path path, String reason) {
        return new FileSystemException(path.toString(), null, reason);
    }

    /** Restates a failure, which may name no file or a temporary one, as one of the file that the user knows. */
    static FileSystemException failure(Path file, IOException cause) {
        FileSystemException failure = refusal(file, "cannot be written: " + IoFailures.reason(cause));
        failure.initCause(cause);
        return failure;
    }
}
