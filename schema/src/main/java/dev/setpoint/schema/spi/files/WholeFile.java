package dev.setpoint.schema.spi.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.UUID;

/** Writes one file, which at no moment is half written or more readable than it is meant to be. */
public final class WholeFile {
    private static final int PERMISSION_BITS = 07777;

    private WholeFile() {}

    /** Puts a file that a {@link WriteGuard} has passed into a folder, for output whose files need not change together. */
    public static void write(Path folder, PlannedFile file) throws IOException {
        Path target = folder.resolve(file.path());
        try {
            Files.createDirectories(target.toAbsolutePath().resolveSibling(""));
            put(target, file, false);
        } catch (IOException e) {
            throw WriteGuard.failure(target, e);
        }
    }

    /** Whether a file has these bytes already. */
    public static boolean holds(Path target, PlannedFile file) throws IOException {
        byte[] bytes = file.content();
        return Files.isRegularFile(target)
                && Files.isReadable(target)
                && Files.size(target) == bytes.length
                && Arrays.equals(Files.readAllBytes(target), bytes);
    }

    /** Whether nobody but its owner may use a file, as far as its file system says. */
    public static boolean isPrivate(Path file) throws IOException {
        return has(file, "mode", OptionalInt.of(0), 077) || !isUnix(file);
    }

    /**
     * Writes beside the target, and renames.
     *
     * @param durable whether the content must be on the disk before the rename is, so that a power cut cannot leave an
     *     empty file in place of the only copy
     */
    static void put(Path target, PlannedFile file, boolean durable) throws IOException {
        Path staged = target.resolveSibling(".setpoint-" + UUID.randomUUID());
        try {
            stage(staged, file, target);
            if (durable) {
                try (FileChannel channel = FileChannel.open(staged, StandardOpenOption.READ)) {
                    channel.force(true);
                }
            }
            Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(staged);
        }
    }

    /**
     * Creates the file that is to take the place of {@code target}, whose mode it keeps unless it has its own.
     *
     * @return whether it has the owner that it asks for
     */
    static boolean stage(Path staged, PlannedFile file, Path target) throws IOException {
        OptionalInt mode = file.mode().isEmpty() && isUnixFile(target)
                ? OptionalInt.of(attribute(target, "mode") & PERMISSION_BITS)
                : file.mode();
        boolean setsMode = mode.isPresent() && isUnix(staged);
        if (setsMode) {
            Files.createFile(
                    staged, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        } else {
            Files.createFile(staged);
        }
        Files.write(staged, file.content(), StandardOpenOption.WRITE);
        // The owner comes first, since a change of owner clears the set-id bits.
        boolean hasGroup = own(staged, "gid", file.gid());
        boolean hasUser = own(staged, "uid", file.uid());
        if (setsMode) {
            Files.setAttribute(staged, "unix:mode", mode.getAsInt());
        }
        return hasGroup && hasUser;
    }

    /** Whether writing the file would change nothing. */
    static boolean isCurrent(Path target, PlannedFile file) throws IOException {
        return holds(target, file)
                && has(target, "mode", file.mode(), PERMISSION_BITS)
                && has(target, "uid", file.uid(), -1)
                && has(target, "gid", file.gid(), -1);
    }

    private static boolean has(Path file, String name, OptionalInt wanted, int bits) throws IOException {
        return wanted.isEmpty() || (isUnix(file) && (attribute(file, name) & bits) == wanted.getAsInt());
    }

    private static boolean own(Path file, String name, OptionalInt id) throws IOException {
        if (id.isEmpty() || !isUnix(file)) {
            return id.isEmpty();
        }
        try {
            Files.setAttribute(file, "unix:" + name, id.getAsInt());
            return true;
        } catch (FileSystemException notPermitted) {
            return false;
        }
    }

    static int attribute(Path file, String name) throws IOException {
        return (Integer) Files.getAttribute(file, "unix:" + name, LinkOption.NOFOLLOW_LINKS);
    }

    static boolean isUnixFile(Path path) {
        return isUnix(path) && Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS);
    }

    private static boolean isUnix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("unix");
    }
}
