package dev.setpoint.schema.spi.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JacksonAnnotationsTest {
    @TempDir
    Path jars;

    /** The first row is Spring Boot 3 with our Jackson, and the second is Spring Boot 4, which chooses both. */
    @ParameterizedTest
    @CsvSource({"3.3.0, 2.19.2, 2.23", "3.1.8, 2.21,", "3.1.8, 2.20, 2.21"})
    void namesThePinOnlyWhereTheTwoDoNotFit(String databind, String annotations, String pin) throws IOException {
        record("tools.jackson.core/jackson-databind", databind);
        record("com.fasterxml.jackson.core/jackson-annotations", annotations);

        try (URLClassLoader loader = new URLClassLoader(new URL[] {jars.toUri().toURL()}, null)) {
            assertThat(JacksonAnnotations.faultIn(loader)
                            .map(fault -> fault.replaceAll(".*annotations to (\\S+) .*", "$1"))
                            .orElse(null))
                    .isEqualTo(pin);
        }
    }

    private void record(String artifact, String version) throws IOException {
        Path folder = Files.createDirectories(jars.resolve("META-INF/maven").resolve(artifact));
        Files.writeString(folder.resolve("pom.properties"), "version=" + version + "\n");
    }
}
