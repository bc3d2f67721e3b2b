package dev.setpoint.schema.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.internal.write.JsonWriter;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Merging and dropping failures must never change a verdict, so random schemas and data are also given to stock networknt. */
class StockAgreementTest {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final List<String> FIELDS = List.of("name", "nmae", "size", "kind");
    private static final List<String> TYPES =
            List.of("string", "integer", "number", "boolean", "object", "array", "null");
    private static final List<String> KEYWORDS = List.of(
            "type",
            "enum",
            "const",
            "pattern",
            "minimum",
            "maxLength",
            "minItems",
            "maxProperties",
            "uniqueItems",
            "required",
            "dependentRequired",
            "properties",
            "properties",
            "patternProperties",
            "dependentSchemas",
            "additionalProperties",
            "unevaluatedProperties",
            "propertyNames",
            "items",
            "prefixItems",
            "unevaluatedItems",
            "contains",
            "allOf",
            "anyOf",
            "oneOf",
            "not",
            "if",
            "then",
            "else");

    private final Random random = new Random(Long.getLong("setpoint.seed", 1));

    @Test
    void findsAnErrorExactlyWhereStockNetworkntDoes() throws IOException {
        SchemaRegistry stock = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
        int invalid = 0;
        int rounds = Integer.getInteger("setpoint.rounds", 600);
        for (int round = 0; round < rounds; round++) {
            String text = JsonWriter.compact(keywords(3));
            Schema ours = Schema.loader().load(Document.of(text, "s.json")).orElseThrow();
            com.networknt.schema.Schema theirs = stock.getSchema(text, InputFormat.JSON);
            for (int i = 0; i < 10; i++) {
                JsonNode data = value(3);
                Report report = ours.validate(Document.of(JsonWriter.compact(data), "d.json"));
                assertThat(report.hasErrors())
                        .as("%s on %s", text, data)
                        .isEqualTo(!theirs.validate(data).isEmpty());
                assertThat(report.findings())
                        .allSatisfy(finding -> assertThat(finding.hint()).isNotBlank());
                invalid += report.hasErrors() ? 1 : 0;
            }
        }
        assertThat(invalid).isBetween(2 * rounds, 8 * rounds);
    }

    private JsonNode schema(int depth) {
        return depth == 0 || random.nextInt(5) == 0 ? JSON.booleanNode(random.nextBoolean()) : keywords(depth);
    }

    private ObjectNode keywords(int depth) {
        ObjectNode schema = JSON.objectNode();
        for (int i = random.nextInt(4); i >= 0; i--) {
            String keyword = pick(KEYWORDS);
            schema.set(keyword, argument(keyword, depth - 1));
        }
        return schema;
    }

    private JsonNode argument(String keyword, int depth) {
        return switch (keyword) {
            case "type" -> JSON.stringNode(pick(TYPES));
            case "enum" -> JSON.arrayNode().add(value(1)).add(value(0));
            case "const" -> value(0);
            case "pattern" -> JSON.stringNode("^n");
            case "minimum", "maxLength", "minItems", "maxProperties" -> JSON.numberNode(random.nextInt(3));
            case "uniqueItems" -> JSON.booleanNode(true);
            case "required" -> JSON.arrayNode().add(pick(FIELDS));
            case "dependentRequired" -> JSON.objectNode().set(pick(FIELDS), argument("required", depth));
            case "properties", "patternProperties", "dependentSchemas" ->
                JSON.objectNode().set(pick(FIELDS), schema(depth)).set(pick(FIELDS), schema(depth));
            case "allOf", "anyOf", "oneOf", "prefixItems" ->
                JSON.arrayNode().add(schema(depth)).add(schema(depth));
            default -> schema(depth);
        };
    }

    private JsonNode value(int depth) {
        return switch (random.nextInt(depth == 0 ? 4 : 11)) {
            case 0 -> JSON.stringNode(pick(FIELDS));
            case 1 -> JSON.numberNode(random.nextInt(3));
            case 2 -> JSON.booleanNode(random.nextBoolean());
            case 3 -> JSON.nullNode();
            case 4, 5 -> JSON.arrayNode().add(value(depth - 1)).add(value(0)).add(value(depth - 1));
            default -> {
                ObjectNode object = JSON.objectNode();
                for (int i = random.nextInt(4); i > 0; i--) {
                    object.set(pick(FIELDS), value(depth - 1));
                }
                yield object;
            }
        };
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
