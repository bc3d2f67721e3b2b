package dev.setpoint.schema.spi.files;

import dev.setpoint.schema.spi.read.Encoding;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * The replacement of a file that the user named for it, as with {@code --write}. Open it before reading what the new
 * text is made from: other updates of the file wait until this one is closed, so that none is lost.
 */
public final class FileUpdate implements Closeable {
    private static final int WRITE_BITS = 0222;

    private final Path name;
    private final Path target;
    private final LockFile lock;

    private FileUpdate(Path name, Path target, LockFile lock) {
        this.name = name;
        this.target = target;
        this.lock = lock;
    }

    /** The file need not exist. If it is a symbolic link, what that leads to is replaced, and the link stays. */
    public static FileUpdate open(Path file) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling(".");
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !Files.isRegularFile(file)) {
            throw WriteGuard.refusal(file, "not a regular file");
        }
        Path target =
                Files.exists(file) ? file.toRealPath() : folder.toRealPath().resolve(file.getFileName());
        // Not the file's own name, which may be as long as a name can be.
        String lockName = ".setpoint-lock-"
                + Integer.toHexString(String.valueOf(target.getFileName()).hashCode());
        try {
            return new FileUpdate(
                    file,
                    target,
                    LockFile.take(target.resolveSibling(lockName), true).orElseThrow());
        } catch (IOException e) {
            throw WriteGuard.failure(file, e);
        }
    }

    /** Returns the path as it was given. */
    public Path file() {
        return name;
    }

    /**
     * Replaces the text in one step. A file that exists keeps its encoding, byte order mark, mode and owner.
     *
     * @param secret whether a file that is new must be readable by its owner alone
     */
    public void write(String text, boolean secret) throws IOException {
        boolean exists = Files.exists(target);
        if (exists) {
            checkWritable(name);
        }
        try {
            PlannedFile content =
                    PlannedFile.of("content", exists ? encodedAsBefore(text) : text.getBytes(StandardCharsets.UTF_8));
            if (WholeFile.isUnixFile(target)) {
                content =
                        content.withUid(WholeFile.attribute(target, "uid")).withGid(WholeFile.attribute(target, "gid"));
            }
            WholeFile.put(target, content.secretIf(secret && !exists), true);
        } catch (IOException e) {
            throw WriteGuard.failure(name, e);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    /** Refuses a read-only file. A rename would replace it whatever its mode, and the superuser may write any file. */
    static void checkWritable(Path file) throws IOException {
        Path real = file.toRealPath();
        if (!Files.isWritable(real)
                || (WholeFile.isUnixFile(real) && (WholeFile.attribute(real, "mode") & WRITE_BITS) == 0)) {
            throw WriteGuard.refusal(file, "the file is read-only; make it writable, or write to another place");
        }
    }

    private byte[] encodedAsBefore(String text) throws IOException {
        try (InputStream before = Files.newInputStream(target)) {
            return Encoding.encodeLike(before.readNBytes(3), text);
        }
    }
}
