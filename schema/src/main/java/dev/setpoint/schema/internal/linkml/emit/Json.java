package dev.setpoint.schema.internal.linkml.emit;

import dev.setpoint.schema.internal.linkml.model.Cardinality;
import dev.setpoint.schema.internal.linkml.model.DeclaredAdvice;
import dev.setpoint.schema.internal.linkml.model.Documentation;
import dev.setpoint.schema.internal.linkml.model.Operator;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The small pieces of JSON Schema that all writers build with. Each call returns fresh nodes. */
final class Json {
    static final String FINDING = "x-linkml-finding";

    /** The keywords that a finding beside them speaks for. */
    private static final Set<String> VALUE_KEYWORDS = Set.of(
            "$ref",
            "pattern",
            "x-linkml-pattern",
            "enum",
            "const",
            "minimum",
            "maximum",
            "anyOf",
            "oneOf",
            "not",
            "minItems",
            "maxItems",
            "minProperties",
            "maxProperties",
            "uniqueItems",
            "contains");

    /** The keywords that null could fail, besides {@code type}. */
    private static final List<String> ABOUT_NULL =
            List.of("$ref", "enum", "const", "anyOf", "oneOf", "not", "x-linkml-warning");

    private Json() {}

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static ObjectNode with(String keyword, JsonNode value) {
        return object().set(keyword, value);
    }

    static ObjectNode typed(String type) {
        return object().put("type", type);
    }

    /** Returns the schema that takes any value but null, and warns of one that is not text. */
    static ObjectNode preferablyText() {
        return with("type", strings(List.of("string", "number", "boolean", "object", "array")))
                .set("x-linkml-warning", textOrNull());
    }

    private static ObjectNode textOrNull() {
        return with("type", strings(List.of("string", "null")));
    }

    static ObjectNode not(JsonNode schema) {
        return with("not", schema);
    }

    /** Returns the schema that nothing meets. */
    static ObjectNode never() {
        return not(object());
    }

    static ArrayNode strings(Collection<String> texts) {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        new LinkedHashSet<>(texts).forEach(array::add);
        return array;
    }

    static ObjectNode among(Collection<String> texts) {
        return texts.isEmpty() ? never() : with("enum", strings(texts));
    }

    static ObjectNode anyOf(List<ObjectNode> schemas) {
        if (schemas.size() < 2) {
            return schemas.isEmpty() ? never() : schemas.get(0);
        }
        return list("anyOf", schemas);
    }

    static ObjectNode combine(Operator operator, List<ObjectNode> operands) {
        return switch (operator) {
            case ANY_OF -> list("anyOf", operands);
            case ALL_OF -> list("allOf", operands);
            case EXACTLY_ONE_OF -> list("oneOf", operands);
            case NONE_OF -> not(anyOf(operands));
        };
    }

    static ObjectNode bounds(Cardinality cardinality, Form form) {
        ObjectNode bounds = object();
        String noun = form == Form.DICT ? "Properties" : "Items";
        Optional.ofNullable(cardinality.min()).filter(min -> min > 0).ifPresent(min -> bounds.put("min" + noun, min));
        Optional.ofNullable(cardinality.max()).ifPresent(max -> bounds.put("max" + noun, max));
        return bounds;
    }

    /** Returns the schema of a slot that has no value. */
    static ObjectNode absent(Form form) {
        ObjectNode schema = object();
        switch (form) {
            case SINGLE -> schema.putNull("const");
            case LIST -> schema.putArray("enum").addNull().addArray();
            case DICT -> schema.putArray("enum").addNull().addObject();
        }
        return schema;
    }

    /** Makes a schema take null too. */
    static ObjectNode nullable(ObjectNode schema) {
        if (isAboutNull(schema)) {
            return list("anyOf", List.of(schema, typed("null")));
        }
        if (schema.has("type")) {
            JsonNode type = schema.path("type");
            schema.set(
                    "type",
                    (type instanceof ArrayNode several ? several : strings(List.of(type.asString()))).add("null"));
        }
        return schema;
    }

    /** Adds a demand to a schema: in place if their keywords and findings do not mix, and else under {@code allOf}. */
    static ObjectNode add(ObjectNode schema, ObjectNode demand) {
        boolean overlap =
                demand.propertyNames().stream().anyMatch(keyword -> !keyword.equals(FINDING) && schema.has(keyword));
        boolean findingsDiffer = !schema.path(FINDING).equals(demand.path(FINDING));
        if (overlap || (findingsDiffer && constrainsValue(schema) && constrainsValue(demand))) {
            schema.withArrayProperty("allOf").add(demand);
        } else {
            schema.setAll(demand);
        }
        return schema;
    }

    /** Adds a demand whose failures are worded, or made warnings, by some advice. */
    static ObjectNode add(ObjectNode schema, ObjectNode demand, DeclaredAdvice advice) {
        return demand.isEmpty() ? schema : add(schema, advised(demand, advice));
    }

    static ObjectNode advised(ObjectNode demand, DeclaredAdvice advice) {
        if (advice.hasWords() && !demand.has(FINDING)) {
            demand.set(FINDING, finding(advice));
        }
        return advice.warning() ? with("x-linkml-warning", demand) : demand;
    }

    static ObjectNode finding(DeclaredAdvice advice) {
        ObjectNode finding = object();
        putIfAny(finding, "rule", advice.rule());
        putIfAny(finding, "hint", advice.hint());
        putIfAny(finding, "expected", advice.expected());
        return finding;
    }

    /** Returns a schema with its documentation, which comes first for those who read the output. */
    static ObjectNode documented(ObjectNode schema, Documentation documentation) {
        ObjectNode whole = object();
        document(whole, documentation, "x-linkml-annotations");
        return whole.setAll(schema);
    }

    static void document(ObjectNode target, Documentation documentation, String annotationsKey) {
        putIfAny(target, "description", documentation.description());
        putIfTrue(target, "deprecated", documentation.deprecated());
        documentation
                .annotations()
                .forEach((tag, value) ->
                        target.withObjectProperty(annotationsKey).set(tag, value.deepCopy()));
    }

    static void putIfAny(ObjectNode target, String key, @Nullable String text) {
        if (text != null) {
            target.put(key, text);
        }
    }

    static void putIfAny(ObjectNode target, String key, Collection<String> texts) {
        if (!texts.isEmpty()) {
            target.set(key, strings(texts));
        }
    }

    static void putIfTrue(ObjectNode target, String key, boolean flag) {
        if (flag) {
            target.put(key, true);
        }
    }

    static boolean isAboutNull(JsonNode schema) {
        for (String keyword : schema.propertyNames()) {
            if (ABOUT_NULL.contains(keyword) && !schema.get(keyword).equals(textOrNull())) {
                return true;
            }
        }
        return schema.has("allOf")
                && schema.path("allOf").valueStream().anyMatch(part -> part.has("type") || isAboutNull(part));
    }

    private static boolean constrainsValue(ObjectNode schema) {
        return schema.has(FINDING) || !Collections.disjoint(VALUE_KEYWORDS, schema.propertyNames());
    }

    private static ObjectNode list(String keyword, List<ObjectNode> schemas) {
        return with(keyword, JsonNodeFactory.instance.arrayNode().addAll(schemas));
    }
}
