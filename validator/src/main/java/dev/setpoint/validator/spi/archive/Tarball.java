package dev.setpoint.validator.spi.archive;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;

/** A gzipped tar, packed and read in memory. */
public final class Tarball {
    private static final String NAME_ENCODING = "UTF-8";
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

    private Tarball() {}

    /** What an entry is. A device, a pipe and a sparse file are all {@code OTHER}. */
    public enum EntryType {
        FILE,
        /** A file that is larger than the reader asked for. */
        OVERSIZED,
        FOLDER,
        SYMBOLIC_LINK,
        HARD_LINK,
        OTHER
    }

    /**
     * An entry of an archive.
     *
     * @param content empty for all but a file
     * @param target where a link leads
     */
    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared, and a copy would double the memory.
    public record Entry(String name, EntryType type, byte[] content, String target) {}

    /** Thrown when an archive unpacks to more than it may. */
    public static final class TooLargeException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    /** Whether the bytes start as gzip does. */
    public static boolean isGzip(byte[] bytes) {
        return bytes.length > 1 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b;
    }

    /** Packs files by their names. No header holds a time, a user or anything else of this machine. */
    public static byte[] pack(Map<String, byte[]> files) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(packed), NAME_ENCODING)) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
                entry.setMode(TarArchiveEntry.DEFAULT_FILE_MODE);
                entry.setIds(0, 0);
                entry.setNames("", "");
                entry.setLastModifiedTime(FileTime.fromMillis(0));
                entry.setSize(file.getValue().length);
                tar.putArchiveEntry(entry);
                tar.write(file.getValue());
                tar.closeArchiveEntry();
            }
        } catch (IOException e) {
            throw new UncheckedIOException("writing to memory failed", e);
        }
        return packed.toByteArray();
    }

    /** Reads the entries, and stops as soon as more than {@code maxSize} bytes have come out, headers included. */
    public static List<Entry> read(byte[] archive, long maxSize) throws IOException {
        List<Entry> entries = new ArrayList<>();
        walk(new ByteArrayInputStream(archive), maxSize, maxSize, entries::add);
        return entries;
    }

    /**
     * Like {@link #read}, but hands on one entry at a time, and closes the stream.
     *
     * @param maxFileSize a file of more bytes is an {@link EntryType#OVERSIZED} entry, and never in memory
     */
    public static void walk(InputStream archive, long maxSize, long maxFileSize, Consumer<Entry> entries)
            throws IOException {
        // With blocks of one record and a stream that can be reset, the library reads nothing past the end marker.
        try (archive;
                InputStream unzipped = new BufferedInputStream(new Metered(new GZIPInputStream(archive), maxSize));
                TarArchiveInputStream tar =
                        new TarArchiveInputStream(unzipped, TarConstants.DEFAULT_RCDSIZE, NAME_ENCODING)) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (!entry.isCheckSumOK()) {
                    throw new IOException("a header has a wrong checksum");
                }
                // `tar -C folder .` writes the root itself, and `./` before each name.
                String name = entry.getName().replaceFirst("^\\./", "");
                if (!name.isEmpty() || !entry.isDirectory()) {
                    EntryType type = typeOf(entry);
                    if (type == EntryType.FILE && entry.getSize() > maxSize) {
                        throw new TooLargeException();
                    }
                    boolean oversized =
                            type == EntryType.FILE && entry.getSize() > Math.min(maxFileSize, LARGEST_ARRAY);
                    // Reading into an array of the right size takes half the memory of one that grows.
                    byte[] content = new byte[type == EntryType.FILE && !oversized ? (int) entry.getSize() : 0];
                    new DataInputStream(tar).readFully(content);
                    entries.accept(
                            new Entry(name, oversized ? EntryType.OVERSIZED : type, content, entry.getLinkName()));
                }
                if (entry.isSparse()) {
                    // Even skipping one costs as much as it claims to hold.
                    return;
                }
            }
            requireOnlyPadding(unzipped);
        } catch (EOFException e) {
            throw new IOException("it is cut short", e);
        } catch (RuntimeException | StackOverflowError e) {
            // The library follows a chain of extended headers by recursion, and trusts the numbers in them.
            throw new IOException("its headers are malformed", e);
        }
    }

    private static EntryType typeOf(TarArchiveEntry entry) {
        if (entry.isDirectory()) {
            return EntryType.FOLDER;
        }
        return switch (entry.getLinkFlag()) {
            case TarConstants.LF_NORMAL, TarConstants.LF_OLDNORM -> entry.isSparse() ? EntryType.OTHER : EntryType.FILE;
            case TarConstants.LF_SYMLINK -> EntryType.SYMBOLIC_LINK;
            case TarConstants.LF_LINK -> EntryType.HARD_LINK;
            default -> EntryType.OTHER;
        };
    }

    /** Some tools read on past the end marker, so what follows it could be unpacked without having been checked. */
    private static void requireOnlyPadding(InputStream rest) throws IOException {
        byte[] block = new byte[8192];
        for (int count = rest.read(block); count >= 0; count = rest.read(block)) {
            for (int i = 0; i < count; i++) {
                if (block[i] != 0) {
                    throw new IOException("data follows its end");
                }
            }
        }
    }

    private static final class Metered extends InputStream {
        private final InputStream in;
        private long left;

        Metered(InputStream in, long limit) {
            this.in = in;
            this.left = limit;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = in.read(buffer, offset, length);
            left -= Math.max(count, 0);
            if (left < 0) {
                throw new TooLargeException();
            }
            return count;
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
