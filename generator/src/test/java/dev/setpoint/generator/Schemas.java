package dev.setpoint.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

final class Schemas {
    private Schemas() {}

    /** Writes a LinkML schema. The header comes last, so that the body's lines count from 1. */
    static Path write(Path file, String body, String... imports) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, """
                %s
                id: https://example.com/test
                name: test
                prefixes: {linkml: "https://w3id.org/linkml/"}
                default_range: string
                imports: [linkml:types, %s]
                """.formatted(body, String.join(", ", imports)));
    }
}
