package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes into a CRD's schema what the API server does before it validates. It refuses fields that are not declared, drops a null that
 * is not {@code nullable}, fills in defaults, and gives each object of the API its {@code apiVersion}, {@code kind} and {@code metadata}.
 */
record CrdFields(ApiKeywords keywords) {
    static final String METADATA = "ObjectMeta";

    /** Takes one subschema, as it is written and as it is compiled, and adjusts it and all inside it. */
    void adjust(Node written, JsonNode compiled) {
        if (!(compiled instanceof ObjectNode json)) {
            return;
        }
        boolean embedded = json.path("x-kubernetes-embedded-resource").booleanValue(false);
        if (json.get("required") instanceof ArrayNode required) {
            required.removeIf(
                    name -> json.path("properties").path(name.asString("")).has("default"));
        }
        junctors(json).forEach(junctor -> overlookNulls(junctor, written));
        List<String> required =
                json.path("required").valueStream().map(JsonNode::asString).toList();
        for (Node field : written.get("properties").members()) {
            adjustMember(field, json.path("properties").path(field.name()), !required.contains(field.name()));
        }
        adjustMember(written.get("additionalProperties"), json.path("additionalProperties"), true);
        adjustMember(
                written.get("items"), json.path("items"), json.path("items").has("default"));
        if (written.get("type").text().equals("object")
                && !json.has("additionalProperties")
                && !json.path("x-kubernetes-preserve-unknown-fields").booleanValue(false)) {
            json.put("additionalProperties", false);
        }
        if (embedded) {
            addHead(json);
        }
    }

    /** Makes a schema that of a whole object of one kind and version. */
    static void makeRoot(ObjectNode json, String apiVersion, String kind) {
        JsonNode restrictions = json.path("properties").path("metadata").path("properties");
        ObjectNode fields = addHead(json);
        fields.withObjectProperty("apiVersion").put("const", apiVersion);
        fields.withObjectProperty("kind").put("const", kind);
        require(json, "metadata");
        ObjectNode metadata = fields.putObject("metadata").put("$ref", SchemaModel.referenceTo(METADATA));
        // Of the metadata, a CRD may only restrict the name. Under these keywords, that makes no new class of it.
        for (String name : List.of("name", "generateName")) {
            metadata.withArrayProperty("anyOf").addObject().putArray("required").add(name);
            if (restrictions.has(name)) {
                metadata.withObjectProperty("dependentSchemas")
                        .putObject(name)
                        .putObject("properties")
                        .set(name, restrictions.get(name));
            }
        }
    }

    private void adjustMember(Node written, JsonNode compiled, boolean mayBeDropped) {
        adjust(written, compiled);
        if (mayBeDropped && !ApiKeywords.isNullable(written) && compiled instanceof ObjectNode json) {
            keywords.admitNull(json);
        }
    }

    /** A junctor tests the fields that the structure beside it declares, after their nulls have gone. */
    private void overlookNulls(ObjectNode junctor, Node structure) {
        junctors(junctor).forEach(inner -> overlookNulls(inner, structure));
        if (junctor.get("items") instanceof ObjectNode items) {
            overlookNulls(items, structure.get("items"));
        }
        for (Map.Entry<String, JsonNode> field : junctor.path("properties").properties()) {
            Node declared = structure.at("properties", field.getKey());
            if (field.getValue() instanceof ObjectNode test) {
                overlookNulls(test, declared);
                if (!ApiKeywords.isNullable(declared)) {
                    keywords.admitNull(test);
                }
            }
        }
        if (junctor.get("required") instanceof ArrayNode required) {
            required.removeIf(name ->
                    structure.at("properties", name.asString(""), "default").exists());
            required.valueStream()
                    .map(JsonNode::asString)
                    .filter(name -> !ApiKeywords.isNullable(structure.at("properties", name)))
                    .forEach(name -> junctor.withObjectProperty("dependentSchemas")
                            .putObject(name)
                            .putObject("properties")
                            .putObject(name)
                            .putObject("not")
                            .put("type", "null"));
        }
    }

    private static List<ObjectNode> junctors(ObjectNode json) {
        return Stream.concat(
                        Stream.of("allOf", "anyOf", "oneOf")
                                .flatMap(keyword -> json.path(keyword).valueStream()),
                        Stream.of(json.path("not")))
                .filter(JsonNode::isObject)
                .map(ObjectNode.class::cast)
                .toList();
    }

    private static ObjectNode addHead(ObjectNode json) {
        ObjectNode own = json.withObjectProperty("properties");
        ObjectNode fields = json.putObject("properties");
        for (String name : List.of("apiVersion", "kind")) {
            fields.set(name, own.remove(name) instanceof ObjectNode declared ? declared : json.objectNode());
            fields.withObjectProperty(name).put("type", "string");
            require(json, name);
        }
        own.remove("metadata");
        fields.putObject("metadata").putArray("type").add("object").add("null");
        return fields.setAll(own);
    }

    private static void require(ObjectNode json, String field) {
        json.withArrayProperty("required")
                .removeIf(name -> name.asString("").equals(field))
                .add(field);
    }
}
