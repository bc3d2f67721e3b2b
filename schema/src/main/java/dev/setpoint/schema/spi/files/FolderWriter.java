package dev.setpoint.schema.spi.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Writes files into a folder: all of them or none, nothing outside it, and nothing else in it is touched. */
public final class FolderWriter {
    /** The folder, inside the one being written, that a run works in. Only a killed run leaves it behind. */
    public static final String WORK = ".setpoint-writing";

    /** A file lock keeps other processes out, but not other threads of this one. */
    private static final Set<Path> BUSY = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final Path work;
    private final Changeover changeover;

    private FolderWriter(Path folder) {
        this.folder = folder;
        this.work = folder.resolve(WORK);
        this.changeover = new Changeover(folder, work);
    }

    /**
     * Writes some files and removes others, in one step. A file that would not change is left untouched.
     *
     * @return the files whose owner this process is not permitted to set
     */
    public static List<PlannedFile> write(Path folder, List<PlannedFile> files, List<String> obsolete)
            throws IOException {
        if (!Files.isDirectory(folder)) {
            if (Files.exists(folder, NOFOLLOW_LINKS)) {
                throw refusal(folder, "not a folder");
            }
            Files.createDirectories(folder);
        }
        Path real = folder.toRealPath();
        if (!BUSY.add(real)) {
            throw busy(folder);
        }
        try {
            return new FolderWriter(real).writeUnderLock(files, obsolete);
        } finally {
            BUSY.remove(real);
        }
    }

    /** Returns the symbolic link, if there is one, among the folders that lead from a root to a path inside it. */
    static Optional<Path> linkAbove(Path root, Path path) {
        for (Path above = path.getParent(); above != null; above = above.getParent()) {
            if (Files.isSymbolicLink(root.resolve(above))) {
                return Optional.of(root.resolve(above));
            }
        }
        return Optional.empty();
    }

    private List<PlannedFile> writeUnderLock(List<PlannedFile> files, List<String> obsolete) throws IOException {
        if (!Files.isDirectory(work, NOFOLLOW_LINKS)) {
            Files.createDirectory(work);
        }
        Path lock = work.resolve("lock");
        try (FileChannel channel =
                FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE, NOFOLLOW_LINKS)) {
            if (channel.tryLock() == null || !Files.exists(lock)) {
                throw busy(folder);
            }
            try {
                changeover.settle();
                return change(files, obsolete);
            } finally {
                changeover.settle();
                Files.delete(lock);
                Files.delete(work);
            }
        }
    }

    private List<PlannedFile> change(List<PlannedFile> files, List<String> obsolete) throws IOException {
        Map<Path, PlannedFile> byPath = new LinkedHashMap<>();
        for (PlannedFile file : files) {
            PlannedFile other = byPath.put(writable(file.path()), file);
            if (other != null && !other.equals(file)) {
                throw refusal(folder.resolve(file.path()), "two different files would be written here");
            }
        }
        List<Path> changed = new ArrayList<>();
        for (String path : obsolete) {
            if (Files.exists(folder.resolve(writable(path)), NOFOLLOW_LINKS)) {
                changed.add(writable(path));
            }
        }
        List<PlannedFile> unowned = new ArrayList<>();
        for (Map.Entry<Path, PlannedFile> entry : byPath.entrySet()) {
            Path target = folder.resolve(entry.getKey());
            if (!WholeFile.isCurrent(target, entry.getValue())) {
                changed.add(entry.getKey());
                if (!WholeFile.stage(changeover.staged(entry.getKey()), entry.getValue(), target)) {
                    unowned.add(entry.getValue());
                }
            }
        }
        if (changeover.prepare(changed)) {
            changeover.turn();
        } else {
            changeover.moveOneByOne(changed);
        }
        return unowned;
    }

    /** Returns a path relative to the folder, once it is clear that a file can be put there. */
    private Path writable(String name) throws IOException {
        Path path;
        try {
            path = folder.getFileSystem().getPath(name).normalize();
        } catch (InvalidPathException e) {
            throw new FileSystemException(name, null, "this system cannot name such a file: " + e.getReason());
        }
        if (path.getRoot() != null || path.startsWith("..") || path.startsWith(WORK)) {
            throw refusal(path, "not a path that can be written inside " + folder);
        }
        Optional<Path> link = linkAbove(folder, path);
        if (link.isPresent()) {
            throw refusal(link.get(), "a symbolic link is in the way, and is not followed");
        }
        for (Path above = path.getParent(); above != null; above = above.getParent()) {
            if (Files.exists(folder.resolve(above)) && !Files.isDirectory(folder.resolve(above))) {
                throw refusal(folder.resolve(above), "a file is in the way of a folder");
            }
        }
        if (Files.isDirectory(folder.resolve(path), NOFOLLOW_LINKS)) {
            throw refusal(folder.resolve(path), "a folder is in the way of a file");
        }
        return path;
    }

    private static FileSystemException busy(Path folder) {
        return refusal(folder, "another run is writing this folder");
    }

    private static FileSystemException refusal(Path path, String reason) {
        return new FileSystemException(path.toString(), null, reason);
    }
}
