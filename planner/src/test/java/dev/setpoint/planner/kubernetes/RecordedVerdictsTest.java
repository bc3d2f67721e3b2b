package dev.setpoint.planner.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.planner.Renderer;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.validator.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Holds Setpoint to what kube-apiserver 1.34 has said. {@code examples/kubernetes-agreement/run} asks it afresh. */
class RecordedVerdictsTest {
    @Test
    void eachDocumentGetsTheServersVerdict(@TempDir Path folder) throws IOException {
        Path file = Path.of(System.getProperty("setpoint.corpus"), "recorded", "kubernetes-verdicts.jsonl");
        assumeTrue(Files.exists(file));
        List<String> lines = Files.readAllLines(file);

        assertThat(lines).isNotEmpty();
        for (String line : lines) {
            JsonNode recorded = JsonMapper.shared().readTree(line);
            String name = recorded.get("name").asString();
            String text = recorded.get("document").asString();
            Document document = Document.of(text, name);
            Report report = Renderer.create().render(document).report();
            boolean valid = recorded.get("valid").asBoolean();

            assertThat(report.hasErrors()).as("%s: %s", name, report).isEqualTo(!valid);
            assertThat(Validator.builder()
                            .together(true)
                            .build()
                            .validate(document)
                            .hasErrors())
                    .as(name)
                    .isEqualTo(!valid);
            assertThat(Validator.create().validate(document).hasErrors())
                    .as(name)
                    .isEqualTo(!valid);
            if (name.startsWith("component/")) {
                Files.writeString(folder.resolve("both.yaml"), text);
                assertThat(Validator.create().validate(folder).hasErrors())
                        .as(name)
                        .isEqualTo(!valid);
                long linesOfBase =
                        text.substring(0, text.indexOf("---")).lines().count();
                assertThat(report.findings())
                        .as(name)
                        .allMatch(finding -> finding.span().line() > linesOfBase);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pods", "objects", "unusual", "users"})
    void takesTheDocumentsThatTheComparisonStartsFrom(String name) throws IOException {
        Path file = Path.of(System.getProperty("setpoint.root"), "examples", "kubernetes-agreement", name + ".yaml");

        assertThat(Renderer.create().render(file).report().findings())
                .noneMatch(finding -> finding.severity() == Severity.ERROR);
    }
}
