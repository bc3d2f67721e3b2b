package dev.setpoint.validator.internal.margo;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.schema.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The published documents, which lie outside the project. Tests that use them are skipped without them. */
public final class Corpus {
    private Corpus() {}

    public static Path file(String name) {
        Path folder = Path.of(System.getProperty("setpoint.corpus"), "margo");
        assumeTrue(Files.isDirectory(folder), "there is no corpus");
        return folder.resolve(name);
    }

    public static Document document(String name) throws IOException {
        return Document.read(file(name));
    }
}
