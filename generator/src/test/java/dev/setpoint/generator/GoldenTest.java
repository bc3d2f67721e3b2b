package dev.setpoint.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One schema's whole output, kept for people to read. Run with {@code -Dsetpoint.rewrite} to renew it. */
class GoldenTest {
    private static final Path GOLDEN = Path.of("src/test/resources/golden");

    @TempDir
    Path work;

    @Test
    void theOutputIsAsReviewed() throws IOException {
        // The compiled schema is one line of JSON, and the compiler's own tests pin it.
        String actual = generateIn(work).replaceAll("(?m)(?<=\\.json\n).*\n", "");
        if (System.getProperty("setpoint.rewrite") != null) {
            Files.writeString(GOLDEN.resolve("kiosk.expected"), actual);
        }
        assertThat(actual).isEqualTo(Files.readString(GOLDEN.resolve("kiosk.expected")));
    }

    @Test
    void twoFoldersGiveTheSameBytes() throws IOException {
        assertThat(generateIn(work.resolve("here"))).isEqualTo(generateIn(work.resolve("some where/else")));
    }

    private static String generateIn(Path project) throws IOException {
        Files.copy(
                GOLDEN.resolve("kiosk.yaml"), Files.createDirectories(project).resolve("kiosk.yaml"));
        List<Path> files = Generator.builder()
                .schemas(project)
                .packageName("com.example.kiosk")
                .classes(project.resolve("java"))
                .validators(project.resolve("java"), project.resolve("resources"))
                .docs(project.resolve("pages"))
                .build()
                .generate()
                .orElseThrow()
                .files();
        StringBuilder all = new StringBuilder();
        for (Path file : files) {
            all.append("======== ").append(project.relativize(file).toString().replace('\\', '/'));
            all.append("\n").append(Files.readString(file)).append("\n");
        }
        return all.toString();
    }
}
