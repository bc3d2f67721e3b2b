package dev.setpoint.schema.spi.files;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes files into a folder: all of them or none, nothing outside it, and nothing else in it is touched. Close it to let
 * the next writer in.
 */
public final class FolderWriter implements Closeable {
    /** The folder, inside the one being written, that a run works in. Only a killed run leaves it behind. */
    public static final String WORK = ".setpoint-writing";

    private final Path folder;
    private final Path work;
    private final LockFile lock;
    private final Changeover changeover;
    private final WriteGuard guard;

    private FolderWriter(Path folder, Collection<String> inputs) throws IOException {
        Path real = Files.isDirectory(folder)
                ? folder.toRealPath()
                : Files.createDirectories(folder).toRealPath();
        this.folder = folder;
        this.work = real.resolve(WORK);
        this.changeover = new Changeover(real, work);
        this.guard = new WriteGuard(folder, inputs, "inputs");
        if (!Files.isDirectory(work, LinkOption.NOFOLLOW_LINKS)) {
            Files.createDirectory(work);
        }
        this.lock = LockFile.take(work.resolve("lock"), false)
                .orElseThrow(() -> new IOException("another run is writing this folder"));
    }

    /**
     * Takes a folder, which is made if need be, and tidies up after a run that was killed.
     *
     * @param inputs the names of the documents that the files are made from, which are never replaced or removed
     */
    public static FolderWriter open(Path folder, Collection<String> inputs) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(folder)) {
            throw WriteGuard.refusal(folder, "not a folder");
        }
        FolderWriter writer;
        try {
            writer = new FolderWriter(folder, inputs);
        } catch (IOException e) {
            throw WriteGuard.failure(folder, e);
        }
        try {
            writer.changeover.settle();
            return writer;
        } catch (IOException e) {
            writer.lock.close();
            throw WriteGuard.failure(folder, e);
        }
    }

    /**
     * Writes some files and removes others, in one step, once. A file that would not change is left untouched.
     *
     * @param obsolete files that the caller knows to be ours
     * @return the files whose owner this process is not permitted to set
     */
    public List<PlannedFile> write(List<PlannedFile> files, List<String> obsolete) throws IOException {
        List<Path> changed = new ArrayList<>();
        for (String name : obsolete) {
            Path path = guard.reach(name);
            if (Files.exists(folder.resolve(path))) {
                guard.checkNoInput(folder.resolve(path));
                changed.add(path);
            }
        }
        List<PlannedFile> unowned = new ArrayList<>();
        for (Map.Entry<Path, PlannedFile> entry : byPath(files).entrySet()) {
            Path target = folder.resolve(entry.getKey());
            PlannedFile file = entry.getValue();
            if (!WholeFile.isCurrent(target, file)) {
                guard.checkWrite(file);
                changed.add(entry.getKey());
                if (!stage(entry.getKey(), file)) {
                    unowned.add(file);
                }
            }
        }
        try {
            if (changeover.prepare(changed)) {
                changeover.turn();
            } else {
                changeover.moveOneByOne(changed);
            }
        } catch (IOException e) {
            throw WriteGuard.failure(folder, e);
        }
        return unowned;
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            changeover.settle();
        } catch (IOException e) {
            throw WriteGuard.failure(folder, e);
        }
        try {
            Files.deleteIfExists(work);
        } catch (DirectoryNotEmptyException taken) {
            // The next run has begun, and will remove it.
        }
    }

    private Map<Path, PlannedFile> byPath(List<PlannedFile> files) throws IOException {
        Map<Path, PlannedFile> byPath = new LinkedHashMap<>();
        for (PlannedFile file : files) {
            PlannedFile other = byPath.put(guard.reach(file.path()), file);
            if (other != null && !other.equals(file)) {
                throw WriteGuard.refusal(folder.resolve(file.path()), "two different files would be written here");
            }
        }
        return byPath;
    }

    private boolean stage(Path path, PlannedFile file) throws IOException {
        try {
            return WholeFile.stage(changeover.staged(path), file, folder.resolve(path));
        } catch (IOException e) {
            throw WriteGuard.failure(folder.resolve(path), e);
        }
    }
}
