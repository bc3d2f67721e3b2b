package dev.setpoint.schema.spi.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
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

    /** Replaces a file that the user named, keeping its mode and owner. If it is a link, the link stays. */
    public static void replace(Path file, byte[] bytes) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "not a regular file");
        }
        if (!Files.isDirectory(target.resolveSibling("."))) {
            throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
        }
        Path staged = target.resolveSibling(".setpoint-" + UUID.randomUUID());
        try {
            PlannedFile content = PlannedFile.of("content", bytes);
            if (isUnixFile(target)) {
                content = content.withUid(attribute(target, "uid")).withGid(attribute(target, "gid"));
            }
            stage(staged, content, target);
            // On the disk before the rename is, or a power cut could leave an empty file in place of the old one.
            try (FileChannel channel = FileChannel.open(staged, StandardOpenOption.READ)) {
                channel.force(true);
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
        Files.write(staged, file.bytes(), StandardOpenOption.WRITE);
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
        if (!Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS) || !Files.isReadable(target)) {
            return false;
        }
        byte[] bytes = file.bytes();
        return has(target, "mode", file.mode(), PERMISSION_BITS)
                && has(target, "uid", file.uid(), -1)
                && has(target, "gid", file.gid(), -1)
                && Files.size(target) == bytes.length
                && Arrays.equals(Files.readAllBytes(target), bytes);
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

    private static int attribute(Path file, String name) throws IOException {
        return (Integer) Files.getAttribute(file, "unix:" + name, LinkOption.NOFOLLOW_LINKS);
    }

    private static boolean isUnixFile(Path path) {
        return isUnix(path) && Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS);
    }

    private static boolean isUnix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("unix");
    }
}
