package dev.setpoint.schema.spi.check;

import java.util.List;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Seeded schemas and data over so few names that the two often meet. */
public final class RandomJson {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final List<String> FIELDS = List.of("name", "nmae", "size", "kind");
    private static final List<String> TYPES =
            List.of("string", "integer", "number", "boolean", "object", "array", "null");

    private final Random random = new Random(Long.getLong("setpoint.seed", 1));
    private final List<String> keywords;

    public RandomJson(List<String> keywords) {
        this.keywords = keywords;
    }

    private JsonNode schema(int depth) {
        return depth == 0 || random.nextInt(5) == 0 ? JSON.booleanNode(random.nextBoolean()) : keywords(depth);
    }

    public ObjectNode keywords(int depth) {
        ObjectNode schema = JSON.objectNode();
        for (int i = random.nextInt(4); i >= 0; i--) {
            String keyword = pick(keywords);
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
            case "minimum", "maximum", "maxLength", "minItems", "maxItems", "maxProperties" ->
                JSON.numberNode(random.nextInt(3));
            case "$ref" -> JSON.stringNode("#/$defs/leaf");
            case "uniqueItems", "x-linkml-sensitive" -> JSON.booleanNode(true);
            case "required", "x-linkml-recommended" -> JSON.arrayNode().add(pick(FIELDS));
            case "dependentRequired" -> JSON.objectNode().set(pick(FIELDS), argument("required", depth));
            case "properties", "patternProperties", "dependentSchemas" ->
                JSON.objectNode().set(pick(FIELDS), schema(depth)).set(pick(FIELDS), schema(depth));
            case "allOf", "anyOf", "oneOf", "prefixItems" ->
                JSON.arrayNode().add(schema(depth)).add(schema(depth));
            default -> schema(depth);
        };
    }

    public JsonNode value(int depth) {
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
