package dev.setpoint.planner.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Compares with what kubectl 1.34.3 answered. A null result stands for a refusal. */
class RecordedMergesTest {
    @Test
    void givesTheResultOfKubectl() throws IOException {
        Path recorded = Path.of(System.getProperty("setpoint.corpus"), "recorded", "strategic-merge.jsonl");
        assumeTrue(Files.exists(recorded));
        List<String> lines = Files.readAllLines(recorded);
        assertThat(lines).isNotEmpty();
        for (String line : lines) {
            JsonNode recording =
                    Document.of(line, "case.json").bind(JsonNode.class).orElseThrow();

            Checked<Document> merged = StrategicMerge.apply(part(recording, "base"), part(recording, "patch"));

            JsonNode result = merged.value()
                    .map(document -> document.bind(JsonNode.class).orElseThrow())
                    .orElse(JsonNodeFactory.instance.nullNode());
            assertThat(result).as("%s%n%s", recording.get("patch"), merged).isEqualTo(recording.get("result"));
        }
    }

    private static Document part(JsonNode recording, String name) {
        return Document.of(recording.get(name).toString(), name);
    }
}
