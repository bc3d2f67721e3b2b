package dev.setpoint.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.setpoint.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs {@code setpoint test --strict} on the examples of each format, so every finding in them is announced. */
class ConformanceTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("setpoint.root"), "examples");

    @TestFactory
    Stream<DynamicTest> examplesGetTheFindingsThatTheyAnnounce() {
        return Stream.of("margo", "ankaios", "akri", "component")
                .map(EXAMPLES::resolve)
                .map(folder -> dynamicTest(folder.getFileName().toString(), () -> check(folder)));
    }

    private static void check(Path folder) throws IOException {
        var output = new ByteArrayOutputStream();
        int status =
                Main.run(List.of("test", "--strict", folder.toString()), InputStream.nullInputStream(), output, output);
        assertThat(status).as(output.toString(UTF_8)).isZero();

        try (Stream<Path> invalid = Files.list(folder.resolve("invalid"))) {
            assertThat(invalid)
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file).content(UTF_8).contains("# expect: "));
        }
    }
}
