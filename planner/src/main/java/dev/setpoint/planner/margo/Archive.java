package dev.setpoint.planner.margo;

import dev.setpoint.schema.spi.batch.IoFailures;
import dev.setpoint.validator.spi.names.margo.BundleFields;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.jspecify.annotations.Nullable;

/** A bundle's gzipped tar, packed and read in memory. */
final class Archive {
    static final String MEDIA_TYPE = BundleFields.MEDIA_TYPE_VALUE;

    private static final String NAME_ENCODING = "UTF-8";

    private Archive() {}

    /** An entry of an archive. Only a plain file has content; a link, a folder or a device has none. */
    record Entry(String name, @Nullable Artifact content) {}

    /** Thrown when an archive unpacks to more than it may. */
    static final class TooLargeException extends IOException {
        private static final long serialVersionUID = 1L;
    }

    /** Packs deployments by their ids. No header holds a time, a user or anything else of this machine. */
    static Artifact pack(Map<String, Artifact> deployments) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(packed), NAME_ENCODING)) {
            for (Map.Entry<String, Artifact> deployment : deployments.entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(Bundle.fileName(deployment.getKey()));
                entry.setMode(TarArchiveEntry.DEFAULT_FILE_MODE);
                entry.setIds(0, 0);
                entry.setNames("", "");
                entry.setLastModifiedTime(FileTime.fromMillis(0));
                entry.setSize(deployment.getValue().size());
                tar.putArchiveEntry(entry);
                tar.write(deployment.getValue().bytes());
                tar.closeArchiveEntry();
            }
        } catch (IOException e) {
            throw new UncheckedIOException("writing to memory failed", e);
        }
        return new Artifact(packed.toByteArray(), MEDIA_TYPE);
    }

    /** Reads the entries, and stops as soon as more than {@code maxSize} bytes have come out, headers included. */
    static List<Entry> read(Artifact archive, long maxSize) throws IOException {
        // With blocks of one record and a stream that can be reset, the library reads nothing past the end marker.
        try (InputStream unzipped = new BufferedInputStream(
                        new Metered(new GZIPInputStream(new ByteArrayInputStream(archive.bytes())), maxSize));
                TarArchiveInputStream tar =
                        new TarArchiveInputStream(unzipped, TarConstants.DEFAULT_RCDSIZE, NAME_ENCODING)) {
            List<Entry> entries = new ArrayList<>();
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (!entry.isCheckSumOK()) {
                    throw new IOException("a header has a wrong checksum");
                }
                // `tar -C folder .` writes the root itself, and `./` before each name.
                String name = entry.getName().replaceFirst("^\\./", "");
                if (!name.isEmpty() || !entry.isDirectory()) {
                    entries.add(new Entry(name, isPlainFile(entry) ? Artifact.ofDeployment(tar.readAllBytes()) : null));
                }
                if (entry.isSparse()) {
                    // Even skipping one costs as much as it claims to hold.
                    return entries;
                }
            }
            requireOnlyPadding(unzipped);
            return entries;
        } catch (RuntimeException | StackOverflowError e) {
            // The library follows a chain of extended headers by recursion, and trusts the numbers in them.
            throw new IOException("its headers are malformed", e);
        }
    }

    /** Words why {@link #read} failed. */
    static String reason(IOException failure) {
        return failure instanceof EOFException ? "it is cut short" : IoFailures.reason(failure);
    }

    private static boolean isPlainFile(TarArchiveEntry entry) {
        byte type = entry.getLinkFlag();
        return (type == TarConstants.LF_NORMAL || type == TarConstants.LF_OLDNORM)
                && !entry.isDirectory()
                && !entry.isSparse();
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
