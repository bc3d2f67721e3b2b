package dev.setpoint.lsp.internal.assist;

import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Tests an unfinished value by the keywords that tell one branch of a schema from another.
 *
 * @param isCondition whether it must hold as it stands; otherwise it is enough that it can still be made to
 */
record Fit(SchemaModel model, boolean isCondition) {
    /** Branches differ near their top, and references may form a loop. */
    private static final int DEEPEST = 8;

    boolean test(JsonNode schema, Node node) {
        return test(schema, node, 0);
    }

    /** Returns the values that a schema lists, if it lists any. */
    static List<JsonNode> listedBy(JsonNode schema) {
        return schema.has("const")
                ? List.of(schema.path("const"))
                : List.copyOf(schema.path("enum").values());
    }

    private boolean test(JsonNode schema, Node node, int depth) {
        if (depth > DEEPEST || !schema.isObject() || (!isCondition && (Hole.isBlank(node) || !node.hasValue()))) {
            return !schema.isBoolean() || schema.booleanValue();
        }
        List<JsonNode> listed = listedBy(schema);
        List<JsonNode> branches = SchemaModel.branches(schema);
        return (listed.isEmpty()
                        || listed.stream()
                                .anyMatch(value -> value.isValueNode()
                                        && value.asString("").equals(node.text())))
                && hasType(schema.path("type"), node)
                && test(model.target(schema), node, depth + 1)
                && schema.path("allOf").valueStream().allMatch(part -> test(part, node, depth + 1))
                && (branches.isEmpty() || branches.stream().anyMatch(branch -> test(branch, node, depth + 1)))
                && node.members().stream().allMatch(member -> admits(schema, member, depth + 1))
                && (!isCondition || holds(schema, node, depth + 1));
    }

    private boolean admits(JsonNode schema, Node member, int depth) {
        JsonNode declared = schema.path("properties").path(member.name());
        return declared.isMissingNode()
                ? !isClosed(schema) || Hole.isBlank(member.key())
                : test(declared, member, depth);
    }

    private boolean holds(JsonNode schema, Node node, int depth) {
        return (!node.isMapping()
                        || schema.path("required").valueStream().allMatch(name -> node.has(name.asString(""))))
                && (!schema.has("not") || !test(schema.path("not"), node, depth))
                && (!schema.has("contains")
                        || !node.isList()
                        || node.items().stream().anyMatch(item -> test(schema.path("contains"), item, depth)));
    }

    static boolean isClosed(JsonNode schema) {
        return !schema.path("additionalProperties").asBoolean(true) && !schema.has("patternProperties");
    }

    private static boolean hasType(JsonNode type, Node node) {
        List<String> names = switch (node.kind()) {
            case MAPPING -> List.of("object");
            case LIST -> List.of("array");
            case NULL, ABSENT -> List.of("null");
            case STRING -> List.of("string");
            case BOOLEAN -> List.of("boolean");
            case NUMBER -> List.of("number", "integer");
        };
        return type.isMissingNode() || typesOf(type).stream().anyMatch(names::contains);
    }

    static List<String> typesOf(JsonNode type) {
        return (type.isString() ? Stream.of(type) : type.valueStream())
                .map(name -> name.asString(""))
                .toList();
    }
}
