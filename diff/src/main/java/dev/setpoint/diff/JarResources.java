package dev.setpoint.diff;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Finds a resource in one jar before anywhere else, since the class path may hold a later version of it. */
final class JarResources extends ClassLoader implements AutoCloseable {
    private final ZipFile jar;

    JarResources(Path file, String schema, ClassLoader others) throws IOException {
        super(others);
        jar = new ZipFile(file.toFile());
        if (jar.getEntry(schema) == null) {
            jar.close();
            throw new NoSuchFileException(file.toString(), null, "it does not hold " + schema);
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        try {
            return jar.getEntry(name) == null
                    ? super.getResource(name)
                    : new URL("jar:" + new File(jar.getName()).toURI() + "!/" + name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        ZipEntry entry = jar.getEntry(name);
        try {
            return entry == null ? super.getResourceAsStream(name) : jar.getInputStream(entry);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        jar.close();
    }
}
