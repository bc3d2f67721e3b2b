package dev.setpoint.schema.spi.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Keeps other processes and threads out, by a lock on a file that exists only while it is held. A killed holder blocks nobody. */
final class LockFile implements Closeable {
    /** The system's locks belong to a process, so they do not keep its own threads apart. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path path;

    /** Closing any channel to a file releases the process's lock on it, so all of them stay open until the end. */
    private final List<FileChannel> channels = new ArrayList<>();

    private LockFile(Path path) {
        this.path = path;
    }

    /** Waits for the lock at a real path, or else returns empty if another has it. */
    static Optional<LockFile> take(Path path, boolean wait) throws IOException {
        synchronized (HELD) {
            while (!HELD.add(path)) {
                if (!wait) {
                    return Optional.empty();
                }
                try {
                    HELD.wait();
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new InterruptedIOException("interrupted while waiting for another writer");
                }
            }
        }
        LockFile lock = new LockFile(path);
        boolean taken = false;
        try {
            do {
                lock.closeChannels();
                taken = (wait ? lock.open().lock() : lock.open().tryLock()) != null && lock.isStillAtItsPath();
            } while (wait && !taken);
            return taken ? Optional.of(lock) : Optional.empty();
        } finally {
            if (!taken) {
                lock.release();
            }
        }
    }

    @Override
    public void close() throws IOException {
        try {
            Files.deleteIfExists(path);
        } finally {
            release();
        }
    }

    /** The last holder has deleted the file that we waited on. Java refuses a second lock only on the very same file. */
    private boolean isStillAtItsPath() throws IOException {
        try {
            open().tryLock();
            return false;
        } catch (OverlappingFileLockException same) {
            return true;
        }
    }

    private FileChannel open() throws IOException {
        FileChannel channel =
                FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        channels.add(channel);
        return channel;
    }

    private void closeChannels() throws IOException {
        for (FileChannel channel : channels) {
            channel.close();
        }
        channels.clear();
    }

    private void release() throws IOException {
        try {
            closeChannels();
        } finally {
            synchronized (HELD) {
                HELD.remove(path);
                HELD.notifyAll();
            }
        }
    }
}
