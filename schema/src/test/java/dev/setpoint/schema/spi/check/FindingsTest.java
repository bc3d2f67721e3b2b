package dev.setpoint.schema.spi.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the files in {@code src/test/resources/check}. Each is a run of {@code @@ schema} and {@code @@ document} sections,
 * and each section is followed by its {@code @@ findings}. {@code -Dsetpoint.rewrite} rewrites those, for review.
 */
class FindingsTest {
    private static final Path CASES = Path.of(System.getProperty("setpoint.root"), "schema/src/test/resources/check");

    @TestFactory
    Stream<DynamicTest> givesTheExpectedFindings() throws IOException {
        try (Stream<Path> files = Files.list(CASES)) {
            return files.sorted().toList().stream()
                    .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> run(file)));
        }
    }

    static void run(Path file) throws IOException {
        String expected = Files.readString(file);
        StringBuilder actual = new StringBuilder();
        Optional<Schema> schema = Optional.empty();
        for (String section : expected.split("(?m)^(?=@@ )")) {
            if (section.startsWith("@@ findings")) {
                continue;
            }
            Document text = Document.of(section.substring(section.indexOf('\n') + 1), "case.yaml");
            Report report;
            if (section.startsWith("@@ schema")) {
                Checked<Schema> loaded = Schema.loader().load(text);
                schema = loaded.value();
                report = loaded.report();
            } else {
                report = schema.orElseThrow().validate(text);
            }
            actual.append(section).append("@@ findings\n");
            report.findings().forEach(finding -> actual.append(describe(finding)));
            actual.append('\n');
        }
        if (System.getProperty("setpoint.rewrite") != null) {
            Files.writeString(file, actual);
        } else {
            assertThat(actual.toString()).isEqualTo(expected);
        }
    }

    private static String describe(Finding finding) {
        return "%d:%d %s %s: %s\n    %s\n"
                .formatted(
                        finding.span().line(),
                        finding.span().column(),
                        finding.severity(),
                        finding.rule(),
                        finding.message(),
                        finding.hint());
    }
}
