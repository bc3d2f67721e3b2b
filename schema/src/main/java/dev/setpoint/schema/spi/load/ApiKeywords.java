package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Puts into JSON Schema's words the keywords that OpenAPI and Kubernetes add to it. */
final class ApiKeywords {
    private static final Set<String> DESCRIPTIVE = Set.of("example", "externalDocs", "xml", "discriminator");

    /** Kubernetes means by these what JSON Schema does. It ignores most other formats, and has a {@code duration} of its own. */
    private static final Set<String> KUBERNETES_FORMATS = Set.of(
            "date",
            "date-time",
            "email",
            "hostname",
            "ipv4",
            "ipv6",
            "uuid",
            "password",
            "byte",
            "int32",
            "int64",
            "float",
            "double");

    private static final String BASE64 = "^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$";

    private final Findings findings;
    private final Map<JsonNode, Provenance> provenances;
    private final List<Translated> translated = new ArrayList<>();

    /** A subschema as it is written, and as it is compiled. */
    record Translated(Node written, ObjectNode json, JsonSchemaDraft draft) {}

    ApiKeywords(Findings findings, Map<JsonNode, Provenance> provenances) {
        this.findings = findings;
        this.provenances = provenances;
    }

    /** Whether the keyword is for this class to deal with, and not to be read as JSON Schema's. */
    static boolean claims(Node keyword, JsonSchemaDraft draft) {
        return switch (keyword.name()) {
            case "nullable" -> draft.hasNullable();
            case "format" ->
                draft == JsonSchemaDraft.KUBERNETES
                        ? !KUBERNETES_FORMATS.contains(keyword.text())
                        : draft.isApi() && keyword.text().equals("int-or-string");
            default -> draft.isApi() && DESCRIPTIVE.contains(keyword.name());
        };
    }

    List<Translated> translated() {
        return translated;
    }

    void translate(Node written, ObjectNode json, JsonSchemaDraft draft) {
        translated.add(new Translated(written, json, draft));
        if (written.has("example") && !json.has("examples")) {
            json.putArray("examples").add(Trees.toJson(written.get("example")));
        }
        if (json.path("x-kubernetes-int-or-string").booleanValue(false)) {
            // A CRD may spell the same out, as a choice of the two types.
            if (json.path("anyOf").valueStream().allMatch(branch -> branch.size() == 1 && branch.has("type"))) {
                json.remove("anyOf");
            }
            json.putArray("type").add("integer").add("string");
        }
        String listType = json.path("x-kubernetes-list-type").stringValue("");
        if (listType.equals("set")) {
            json.put("uniqueItems", true);
        } else if (listType.equals("map") && json.get("x-kubernetes-list-map-keys") instanceof ArrayNode keys) {
            ObjectNode unique = json.putArray("x-linkml-unique").addObject().set("keys", keys.deepCopy());
            for (JsonNode key : keys) {
                json.path("items")
                        .path("properties")
                        .path(key.asString(""))
                        .optional("default")
                        .ifPresent(
                                value -> unique.withObjectProperty("defaults").set(key.asString(""), value));
            }
        }
        if (draft == JsonSchemaDraft.KUBERNETES
                && written.get("format").text().equals("byte")
                && !json.has("pattern")) {
            json.put("pattern", BASE64).putObject("x-linkml-finding").put("expected", "base64");
        }
        if (draft == JsonSchemaDraft.OPENAPI_3_0 && json.get("required") instanceof ArrayNode required) {
            // Such a field is required in one direction only, and a document does not say which way it travels.
            required.removeIf(name -> Stream.of("readOnly", "writeOnly")
                    .anyMatch(flag -> json.path("properties")
                            .path(name.asString(""))
                            .path(flag)
                            .booleanValue(false)));
        }
        if (!written.get("x-kubernetes-validations").items().isEmpty()) {
            findings.warning(
                    CommonRules.SCHEMA_NOT_ENFORCED,
                    written.get("x-kubernetes-validations").key(),
                    "`x-kubernetes-validations` is not enforced, because its rules are CEL expressions",
                    "a cluster checks them, as with `kubectl apply --dry-run=server`");
        }
    }

    /** It comes last, since it may move a subschema's keywords further in. */
    void applyNullable() {
        for (Translated each : translated) {
            if (each.draft().hasNullable() && isNullable(each.written())) {
                // An enum takes null only if it lists it, and a class that a discriminator names has to stay a class.
                if (each.json().has("enum") || each.json().has(Discriminators.TAGS)) {
                    addNullType(each.json());
                } else {
                    admitNull(each.json());
                }
            }
        }
    }

    static boolean isNullable(Node schema) {
        return Boolean.parseBoolean(schema.get("nullable").text());
    }

    /** Makes a subschema take null beside all that it took. */
    void admitNull(ObjectNode json) {
        if (Stream.of("$ref", "enum", "const", "allOf", "anyOf", "oneOf", "not").noneMatch(json::has)) {
            addNullType(json);
            return;
        }
        ObjectNode inner = json.objectNode();
        for (String keyword : List.copyOf(json.propertyNames())) {
            if (Vocabulary.constrains(keyword)) {
                inner.set(keyword, json.remove(keyword));
            }
        }
        json.putArray("anyOf").add(inner).addObject().put("type", "null");
        provenances.put(inner, provenances.get(json));
    }

    private static void addNullType(ObjectNode json) {
        JsonNode type = json.path("type");
        ArrayNode types =
                type instanceof ArrayNode list ? list : json.arrayNode().add(type);
        if (!type.isMissingNode()
                && types.valueStream().noneMatch(name -> name.asString("").equals("null"))) {
            json.set("type", types.add("null"));
        }
    }
}
