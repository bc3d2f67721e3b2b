package dev.setpoint.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.diff.report.BreakKind;
import dev.setpoint.generator.Generator;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Every schema of the corpus is what it is, and what the JSON Schema written for it is. */
class SameSchemaIT {
    @TempDir
    Path folder;

    private final List<String> faults = new ArrayList<>();
    private int compared;

    @Test
    void nothingBreaks() throws IOException {
        for (Path project : Versions.list(Versions.corpus("json-schema/store"))) {
            if (Files.isDirectory(project)) {
                compare(project.resolve("schema.json"));
            }
        }
        for (String schema : List.of(
                "public/nmdc/schema/nmdc.yaml",
                "public/chemrof/chemrof.yaml",
                "public/opencloning/opencloning_linkml.yaml",
                "real/personinfo/personinfo.yaml",
                "real/kitchen_sink/kitchen_sink.yaml",
                "real/metamodel/meta.yaml")) {
            compare(Versions.corpus("linkml").resolve(schema));
        }
        for (Path schema : Versions.list(Versions.corpus("margo/linkml"))) {
            compare(schema);
        }
        for (Path suite : Versions.list(Versions.corpus("linkml/compliance"))) {
            for (String line : suite.toString().endsWith(".jsonl") ? Files.readAllLines(suite) : List.<String>of()) {
                JsonNode group = Versions.read(Files.writeString(folder.resolve("group.json"), line));
                for (Map.Entry<String, JsonNode> imported :
                        group.path("imports").properties()) {
                    Files.writeString(
                            folder.resolve(imported.getKey() + ".yaml"), JsonWriter.compact(imported.getValue()));
                }
                compare(Files.writeString(
                        folder.resolve("case" + compared + ".yaml"), JsonWriter.compact(group.get("schema"))));
            }
        }
        assertThat(faults).isEmpty();
        assertThat(compared).isGreaterThan(370);
    }

    private void compare(Path schema) throws IOException {
        Path emitted = folder.resolve("emitted" + compared++ + ".json");
        Generator.builder()
                .schemas(schema)
                .jsonSchema(emitted)
                .build()
                .generate()
                .orElseThrow();
        SchemaDiff diff = SchemaDiff.builder().strict(true).build();
        diff.compare(schema, schema)
                .orElseThrow()
                .changes()
                .forEach(change -> faults.add(schema + " with itself: " + change.summary()));
        Stream.of(diff.compare(schema, emitted), diff.compare(emitted, schema))
                .flatMap(result -> result.orElseThrow().changes().stream())
                .filter(change -> change.breaksAny(Set.of(BreakKind.DOCUMENTS, BreakKind.READERS, BreakKind.MEANING)))
                .forEach(change -> faults.add(schema + " with its JSON Schema: " + change.summary()));
    }
}
