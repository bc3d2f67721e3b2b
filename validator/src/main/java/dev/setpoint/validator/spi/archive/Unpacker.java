package dev.setpoint.validator.spi.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Reads one artifact into memory. The archives inside it count towards the same limits. Not thread-safe. */
public final class Unpacker {
    /** The bytes that an artifact may have, packed or unpacked. Helm has the same limit. */
    public static final int MAX_SIZE = 100 << 20;

    public static final int MAX_ENTRIES = 20_000;

    private long bytesLeft = MAX_SIZE;
    private int entriesLeft = MAX_ENTRIES;

    /** Reads a file, which may be an archive, as it is. */
    public static byte[] bytesOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_SIZE + 1);
            if (bytes.length > MAX_SIZE) {
                throw tooLarge();
            }
            return bytes;
        }
    }

    public List<Tarball.Entry> entries(byte[] archive) throws IOException {
        if (!Tarball.isGzip(archive)) {
            throw new IOException("it is not a gzipped tar");
        }
        try {
            List<Tarball.Entry> entries = Tarball.read(archive, bytesLeft);
            for (Tarball.Entry entry : entries) {
                count(entry.content().length);
            }
            return entries;
        } catch (Tarball.TooLargeException e) {
            throw tooLarge();
        }
    }

    /** Reads the files below a folder. Like Helm, it follows links. Folders such as {@code .git} are left out. */
    public FileTree folder(Path folder) throws IOException {
        NavigableMap<String, byte[]> files = new TreeMap<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) throws IOException {
                count(0);
                boolean hidden =
                        !inner.equals(folder) && inner.getFileName().toString().startsWith(".");
                return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (attributes.isRegularFile()) {
                    count(attributes.size());
                    String separator = file.getFileSystem().getSeparator();
                    files.put(folder.relativize(file).toString().replace(separator, "/"), bytesOf(file));
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return new FileTree(files);
    }

    private void count(long size) throws IOException {
        bytesLeft -= size;
        if (bytesLeft < 0) {
            throw tooLarge();
        }
        if (--entriesLeft < 0) {
            throw new IOException("it has more than " + MAX_ENTRIES + " files and folders");
        }
    }

    private static IOException tooLarge() {
        return new IOException("it holds more than " + (MAX_SIZE >> 20) + " MiB");
    }
}
