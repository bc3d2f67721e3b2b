package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a schema's text is: in a file, in a class-path resource, or, with neither, only in memory. */
record Location(@Nullable Path file, @Nullable String resource) {
    static final Location MEMORY = new Location(null, null);

    static Location ofFile(Path file) {
        return new Location(file, null);
    }

    static Location ofResource(String name) {
        return new Location(null, name.startsWith("/") ? name.substring(1) : name);
    }

    /** Returns what a relative path written here names; text in memory has no neighbours. */
    Optional<Location> neighbour(String path) {
        if (file != null) {
            return Optional.of(ofFile(file.resolveSibling(path).normalize()));
        }
        return resource == null
                ? Optional.empty()
                : Optional.of(ofResource(uri().resolve(Uris.parse(path.startsWith("/") ? path : "./" + path))
                        .getPath()));
    }

    URI uri() {
        if (file != null) {
            return file.toAbsolutePath().normalize().toUri();
        }
        return URI.create(resource == null ? "memory:/" : "classpath:/")
                .resolve(Uris.parse(Objects.toString(resource, "schema")));
    }

    Document read(ClassLoader classLoader, Limits limits) throws IOException {
        if (file != null) {
            return Document.read(file, limits);
        }
        String name = Objects.requireNonNull(resource);
        try (InputStream in = classLoader.getResourceAsStream(name)) {
            if (in == null) {
                throw new NoSuchFileException(name, null, "not on the class path");
            }
            return Document.read(in, name, limits);
        }
    }
}
