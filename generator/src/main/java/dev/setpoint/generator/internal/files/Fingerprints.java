package dev.setpoint.generator.internal.files;

import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.write.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** Digests that tell whether something has changed. They go by content, since time stamps move with every checkout. */
final class Fingerprints {
    private static final String ABSENT = "absent";

    private Fingerprints() {}

    static String of(String text) {
        return Digests.of(text.getBytes(StandardCharsets.UTF_8));
    }

    static String ofFile(Path file) throws IOException {
        return Files.isRegularFile(file) ? Digests.of(Files.readAllBytes(file)) : ABSENT;
    }

    static String ofResource(ClassLoader loader, String name) throws IOException {
        try (InputStream in = loader.getResourceAsStream(name)) {
            return in == null ? ABSENT : Digests.of(in.readAllBytes());
        }
    }

    /** Stands for the version of the compiler and the generator, and also tells two builds of one version apart. */
    static String ofOwnCode() throws IOException {
        CRC32C checksum = new CRC32C();
        for (Class<?> part : List.of(Schema.class, Fingerprints.class)) {
            CodeSource source = part.getProtectionDomain().getCodeSource();
            if (source == null || !source.getLocation().getProtocol().equals("file")) {
                checksum.update(String.valueOf(source).getBytes(StandardCharsets.UTF_8));
                continue;
            }
            try (Stream<Path> files = Files.walk(Path.of(source.getLocation().toURI()))) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    checksum.update(Files.readAllBytes(file));
                }
            } catch (URISyntaxException e) {
                throw new IOException("cannot find the generator's own code at " + source.getLocation(), e);
            }
        }
        return Long.toHexString(checksum.getValue());
    }
}
