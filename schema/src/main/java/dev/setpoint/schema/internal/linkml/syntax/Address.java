package dev.setpoint.schema.internal.linkml.syntax;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a schema file lies. There is no kind of address for the network. */
sealed interface Address {
    /** Returns the address that a relative path leads to from this file's folder, if there is a file there. */
    Optional<Address> sibling(String path);

    /** Returns a value that is equal for all addresses of one file. */
    Object identity();

    /** Returns the name to show in findings. */
    String name();

    InputStream open() throws IOException;

    record OnDisk(Path file) implements Address {
        /** Returns the address of a path from a folder, or from the working folder, if there is a file there. */
        static Optional<Address> find(@Nullable Path folder, String path) {
            try {
                Path file = folder == null ? Path.of(path) : folder.resolve(path);
                if (!Files.isRegularFile(file)) {
                    return Optional.empty();
                }
                // Without `..` the name reads better, but past a symbolic link it may be another file's.
                OnDisk tidy = new OnDisk(file.normalize());
                OnDisk written = new OnDisk(file);
                return Optional.of(tidy.identity().equals(written.identity()) ? tidy : written);
            } catch (InvalidPathException noFileName) {
                return Optional.empty();
            }
        }

        @Override
        public Optional<Address> sibling(String path) {
            return find(file.getParent(), path);
        }

        @Override
        public Object identity() {
            try {
                return file.toRealPath();
            } catch (IOException missing) {
                return file.toAbsolutePath();
            }
        }

        @Override
        public String name() {
            return file.toString();
        }

        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(file);
        }
    }

    record OnClassPath(ClassLoader loader, String resource) implements Address {
        static Optional<Address> find(ClassLoader loader, String path) {
            Deque<String> segments = new ArrayDeque<>();
            for (String segment : path.split("/", -1)) {
                if (segment.equals("..") && segments.pollLast() == null) {
                    return Optional.empty();
                }
                if (!segment.isEmpty() && !segment.equals(".") && !segment.equals("..")) {
                    segments.add(segment);
                }
            }
            String resource = String.join("/", segments);
            // A URL class loader would follow an absolute URL.
            return resource.contains(":") || loader.getResource(resource) == null
                    ? Optional.empty()
                    : Optional.of(new OnClassPath(loader, resource));
        }

        @Override
        public Optional<Address> sibling(String path) {
            return find(loader, resource + "/../" + path);
        }

        @Override
        public Object identity() {
            return resource;
        }

        @Override
        public String name() {
            return "classpath:" + resource;
        }

        @Override
        public InputStream open() throws IOException {
            InputStream in = loader.getResourceAsStream(resource);
            if (in == null) {
                throw new IOException("the class loader does not open it");
            }
            return in;
        }
    }
}
