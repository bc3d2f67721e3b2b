package dev.setpoint.schema.spi.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Switches many files of a folder from old to new content in one step, wherever the process may be killed.
 *
 * <p>A rename is atomic for one name only. So the work folder holds the files twice, under {@code old} and {@code new},
 * with a link {@code current} to one of the two. Each file is first replaced by a link through {@code current}, which
 * changes nothing for a reader. One rename then turns {@code current}, and {@link #settle} puts plain files back.
 */
final class Changeover {
    private final Path folder;
    private final Path work;
    private final Path oldFiles;
    private final Path newFiles;
    private final Path current;

    Changeover(Path folder, Path work) {
        this.folder = folder;
        this.work = work;
        this.oldFiles = work.resolve("old");
        this.newFiles = work.resolve("new");
        this.current = work.resolve("current");
    }

    /** Returns where to write the new content of a path. A path that is given none is removed. */
    Path staged(Path path) throws IOException {
        return withParent(newFiles.resolve(path));
    }

    /** Leads the paths through {@code current}, and returns false if the file system has no symbolic links. */
    boolean prepare(List<Path> paths) throws IOException {
        try {
            Files.createSymbolicLink(current, oldFiles.getFileName());
        } catch (UnsupportedOperationException | FileSystemException noLinks) {
            return false;
        }
        for (Path path : paths) {
            Path target = withParent(folder.resolve(path));
            if (Files.exists(target, NOFOLLOW_LINKS)) {
                keep(target, withParent(oldFiles.resolve(path)));
            }
            link(target, wayThroughCurrent(path));
        }
        return true;
    }

    void turn() throws IOException {
        link(current, newFiles.getFileName());
    }

    /** Does without links: each file is still whole, but they change one after another. */
    void moveOneByOne(List<Path> paths) throws IOException {
        for (Path path : paths) {
            adopt(newFiles, path);
        }
    }

    /** Makes plain files of the side that is current, and clears the rest away. This also recovers from a killed run. */
    void settle() throws IOException {
        if (Files.isSymbolicLink(current)) {
            Path side = Files.readSymbolicLink(current).equals(newFiles.getFileName()) ? newFiles : oldFiles;
            for (Path root : List.of(oldFiles, newFiles)) {
                for (Path file : deepestFirst(root)) {
                    Path path = root.relativize(file);
                    if (isLedThroughCurrent(path)) {
                        adopt(side, path);
                    }
                }
            }
        }
        for (Path root : List.of(current, work.resolve("link"), oldFiles, newFiles)) {
            for (Path path : deepestFirst(root)) {
                Files.delete(path);
            }
        }
    }

    private void adopt(Path side, Path path) throws IOException {
        Path source = side.resolve(path);
        if (Files.exists(source, NOFOLLOW_LINKS) && !hasLinkAbove(work, work.relativize(source))) {
            Files.move(source, withParent(folder.resolve(path)), ATOMIC_MOVE);
        } else {
            Files.deleteIfExists(folder.resolve(path));
        }
    }

    private boolean isLedThroughCurrent(Path path) throws IOException {
        Path target = folder.resolve(path);
        return Files.isSymbolicLink(target)
                && !hasLinkAbove(folder, path)
                && Files.readSymbolicLink(target).equals(wayThroughCurrent(path));
    }

    private static boolean hasLinkAbove(Path root, Path path) {
        return Stream.iterate(path.getParent(), Objects::nonNull, Path::getParent)
                .map(root::resolve)
                .anyMatch(Files::isSymbolicLink);
    }

    private Path wayThroughCurrent(Path path) {
        return folder.resolve(path).resolveSibling("").relativize(current.resolve(path));
    }

    private void link(Path at, Path to) throws IOException {
        Files.move(Files.createSymbolicLink(work.resolve("link"), to), at, ATOMIC_MOVE);
    }

    private static void keep(Path file, Path copy) throws IOException {
        try {
            Files.createLink(copy, file);
        } catch (UnsupportedOperationException | FileSystemException noHardLink) {
            Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES, NOFOLLOW_LINKS);
        }
    }

    private static Path withParent(Path file) throws IOException {
        Path parent = file.resolveSibling("");
        if (!Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        return file;
    }

    private static List<Path> deepestFirst(Path root) throws IOException {
        if (!Files.exists(root, NOFOLLOW_LINKS)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.sorted(Comparator.reverseOrder()).toList();
        }
    }
}
