package dev.setpoint.schema.internal.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The required cases of JSON Schema's own test suite, through the quick walk, through networknt, and as a user meets both. */
class OfficialSuiteTest {
    private static final Path SUITE = Path.of(System.getProperty("setpoint.corpus", "absent"), "json-schema/suite")
            .toAbsolutePath();

    private final List<String> wrong = new ArrayList<>();
    private int cases;
    private int quick;

    @ParameterizedTest
    @CsvSource({
        "draft4, http://json-schema.org/draft-04/schema#",
        "draft6, http://json-schema.org/draft-06/schema#",
        "draft7, http://json-schema.org/draft-07/schema#",
        "draft2019-09, https://json-schema.org/draft/2019-09/schema",
        "draft2020-12, https://json-schema.org/draft/2020-12/schema"
    })
    void agreesOnEveryRequiredCase(String draft, String dialect, @TempDir Path folder) throws IOException {
        assumeTrue(Files.isDirectory(SUITE), "the corpus is absent");
        JsonNode remotes = JsonNodeFactory.instance
                .objectNode()
                .put("http://localhost:1234/", SUITE.resolve("remotes").toString());
        Path importMap = Files.writeString(folder.resolve("map.json"), JsonWriter.compact(remotes));
        try (Stream<Path> files = Files.list(SUITE.resolve("tests").resolve(draft))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                for (JsonNode group : Trees.toJson(root(Document.read(file)))) {
                    if (group.get("schema") instanceof ObjectNode schema && !schema.has("$schema")) {
                        schema.put("$schema", dialect);
                    }
                    run(file.getFileName().toString(), group, importMap);
                }
            }
        }
        assertThat(wrong).isEmpty();
        assertThat(cases).isGreaterThan(500);
        assertThat(quick).isGreaterThan(cases / 5);
    }

    private void run(String file, JsonNode group, Path importMap) throws IOException {
        // A meta-schema cannot turn keywords off for us.
        if (file.equals("vocabulary.json")) {
            return;
        }
        CompiledSchema schema = CompiledSchema.of(Schema.loader()
                .importMap(importMap)
                .load(document(group.get("schema")))
                .orElseThrow());
        Evaluator evaluator = new Evaluator(schema.model(), Limits.DEFAULT);
        for (JsonNode test : group.get("tests")) {
            String name = file + ": " + group.get("description").asString() + ": "
                    + test.get("description").asString();
            // We assert formats, as users expect.
            if (file.equals("format.json") && name.contains("only an annotation")) {
                continue;
            }
            boolean valid = test.get("valid").booleanValue();
            Document data = document(test.get("data"));
            Node tree = root(data);
            boolean passedQuickly = new Shortcut(evaluator)
                    .evaluate(schema.root(), List.of(tree))
                    .isPresent();
            boolean passedInFull = evaluator.evaluateInFull(schema.root(), tree, false, Set.of()).remarks().stream()
                    .noneMatch(Failure.class::isInstance);
            if ((passedQuickly && !valid)
                    || passedInFull != valid
                    || schema.validate(data).hasErrors() == valid) {
                wrong.add(name + " (quick walk: " + passedQuickly + ", networknt: " + passedInFull + ")");
            }
            cases++;
            quick += passedQuickly ? 1 : 0;
        }
    }

    private static Document document(JsonNode json) {
        return Document.of(JsonWriter.compact(json), "case.json");
    }

    private static Node root(Document document) {
        return ParsedDocument.onlyRoot(document, new Findings());
    }
}
