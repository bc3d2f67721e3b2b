package dev.setpoint.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Makes one edit of a schema, of the sort that people make. */
final class RandomEdit {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final List<String> PATTERNS =
            List.of("^[a-z]+$", "^[A-Za-z0-9:._ -]+$", "[0-9]", "^.{2,30}$", "^(?!x)\\S+$");

    private final Random random;

    RandomEdit(Random random) {
        this.random = random;
    }

    /** Edits the schema in place, and says how. */
    String apply(ObjectNode schema) {
        boolean isLinkml = schema.has("classes");
        List<ObjectNode> slots = new ArrayList<>();
        for (String keyword : isLinkml ? List.of("slots", "attributes", "slot_usage") : List.of("properties")) {
            schema.findValues(keyword).stream()
                    .filter(JsonNode::isObject)
                    .flatMap(JsonNode::valueStream)
                    .filter(JsonNode::isObject)
                    .forEach(slot -> slots.add((ObjectNode) slot));
        }
        List<ObjectNode> all = new ArrayList<>();
        gather(schema, all);
        return switch (slots.isEmpty() ? 0 : random.nextInt(6)) {
            case 0 -> remove(pick(all));
            case 2 -> rename(pick(schema.findValues(isLinkml ? "attributes" : "properties")));
            case 3 -> widen(pick(slots), isLinkml);
            case 1 ->
                isLinkml
                        ? editClass(schema)
                        : editObject(pick(all.stream()
                                .filter(it -> it.has("properties") || it.has("type"))
                                .toList()));
            default ->
                isLinkml
                        ? set(
                                pick(slots),
                                "required",
                                "multivalued",
                                "range",
                                "pattern",
                                "maximum_value",
                                "minimum_value",
                                "ifabsent",
                                "inlined",
                                "maximum_cardinality",
                                "equals_string")
                        : set(
                                pick(slots),
                                "type",
                                "pattern",
                                "maximum",
                                "minimum",
                                "maxLength",
                                "minLength",
                                "minItems",
                                "maxItems",
                                "enum",
                                "format",
                                "default",
                                "uniqueItems");
        };
    }

    private String remove(ObjectNode owner) {
        String key = pick(List.copyOf(owner.propertyNames()));
        if (owner.get(key) instanceof ArrayNode list && list.size() > 1) {
            return "took " + list.remove(random.nextInt(list.size())) + " from " + key;
        }
        owner.remove(key);
        return "removed " + key;
    }

    private String rename(JsonNode fields) {
        if (!(fields instanceof ObjectNode owner) || owner.isEmpty()) {
            return "nothing";
        }
        String name = pick(List.copyOf(owner.propertyNames()));
        owner.set(name + "_too", owner.remove(name));
        return "renamed " + name;
    }

    /** Makes what a slot says one of two alternatives. */
    private String widen(ObjectNode slot, boolean isLinkml) {
        String key = isLinkml ? "range" : "type";
        ObjectNode own = isLinkml ? slot.deepCopy().retain(key, "pattern") : slot.deepCopy();
        slot.remove(List.copyOf(own.propertyNames()));
        slot.putArray(pick(isLinkml ? List.of("any_of", "exactly_one_of") : List.of("anyOf", "oneOf")))
                .add(own)
                .addObject()
                .put(key, pick(List.of("string", "integer", "boolean")));
        return "widened to " + slot;
    }

    private String editClass(ObjectNode schema) {
        List<String> names = List.copyOf(schema.get("classes").propertyNames());
        String name = pick(names);
        ObjectNode classes = schema.withObjectProperty("classes");
        ObjectNode owner = classes.get(name) instanceof ObjectNode body ? body : classes.putObject(name);
        switch (random.nextInt(4)) {
            case 0 ->
                (owner.get("attributes") instanceof ObjectNode own ? own : owner.putObject("attributes"))
                        .putObject("fresh")
                        .put("required", random.nextBoolean());
            case 1 -> owner.put("abstract", !owner.path("abstract").asBoolean(false));
            case 2 ->
                schema.withObjectProperty("classes")
                        .putObject("Fresh")
                        .put("is_a", name)
                        .putObject("attributes")
                        .putObject("more");
            default -> owner.put("is_a", pick(names));
        }
        return name + " became " + owner;
    }

    private String editObject(ObjectNode owner) {
        List<String> names = new ArrayList<>(owner.path("properties").propertyNames());
        names.add("fresh");
        switch (random.nextInt(3)) {
            case 0 -> owner.withObjectProperty("properties").putObject("fresh").put("type", "integer");
            case 1 -> owner.putArray("required").add(pick(names));
            default ->
                owner.put(
                        "additionalProperties",
                        !owner.path("additionalProperties").asBoolean(true));
        }
        return "an object with " + names + " became " + owner.path("required") + owner.path("additionalProperties");
    }

    private String set(ObjectNode slot, String... keys) {
        String key = pick(List.of(keys));
        slot.set(
                key,
                switch (key) {
                    case "required", "multivalued", "inlined", "uniqueItems" ->
                        JSON.booleanNode(!slot.path(key).asBoolean(false));
                    case "range" -> JSON.stringNode(pick(List.of("string", "integer", "float", "date", "uriorcurie")));
                    case "type" -> JSON.stringNode(pick(List.of("string", "integer", "number", "array")));
                    case "pattern" -> JSON.stringNode(pick(PATTERNS));
                    case "format" -> JSON.stringNode(pick(List.of("uri", "date", "email")));
                    case "enum" -> JSON.arrayNode().add("a").add(1);
                    case "ifabsent", "default", "equals_string" -> JSON.stringNode("b");
                    default -> JSON.numberNode(random.nextInt(6));
                });
        return "set " + key + " in " + slot;
    }

    private static void gather(JsonNode node, List<ObjectNode> all) {
        if (node instanceof ObjectNode object && !object.isEmpty()) {
            all.add(object);
        }
        node.forEach(child -> gather(child, all));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
