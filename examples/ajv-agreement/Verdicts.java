import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.Severity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes a line for each compliance case: the emitted JSON Schema, stock networknt's verdict and Setpoint's errors. */
public final class Verdicts {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();
    private static final SchemaRegistry STOCK = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    private Verdicts() {}

    public static void main(String[] arguments) throws IOException {
        Path work = Path.of(arguments[1]);
        List<String> verdicts = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of(arguments[0]))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".jsonl"))
                    .sorted()
                    .toList()) {
                for (String line : Files.readAllLines(file)) {
                    JsonNode group = JSON.readTree(line);
                    Path schema = writeSchema(group, work);
                    for (JsonNode instance : group.path("cases")) {
                        verdicts.add(judge(group.path("id").asString(), schema, instance)
                                .toString());
                    }
                }
            }
        }
        Files.write(work.resolve("verdicts.jsonl"), verdicts);
    }

    private static Path writeSchema(JsonNode group, Path work) throws IOException {
        for (Map.Entry<String, JsonNode> imported : group.path("imports").properties()) {
            Files.writeString(
                    work.resolve(imported.getKey() + ".yaml"),
                    imported.getValue().toString());
        }
        return Files.writeString(
                work.resolve("schema.json"), group.path("schema").toString());
    }

    private static ObjectNode judge(String group, Path file, JsonNode example) throws IOException {
        Schema schema = Schema.loader()
                .rootClass(example.path("target_class").asString())
                .exactRanges(true)
                .load(file)
                .orElseThrow();
        JsonNode emitted = JSON.readTree(schema.toJsonSchema());
        JsonNode instance = example.path("instance");
        ObjectNode verdict = JSON.createObjectNode()
                .put("name", group + " " + example.path("name").asString())
                .put("networknt", STOCK.getSchema(emitted).validate(instance).isEmpty());
        ArrayNode errors =
                verdict.set("schema", emitted).set("instance", instance).putArray("errors");
        for (Finding finding :
                schema.validate(Document.of(instance.toString(), "case.json")).findings()) {
            if (finding.severity() == Severity.ERROR) {
                errors.add(finding.rule());
            }
        }
        return verdict;
    }
}
