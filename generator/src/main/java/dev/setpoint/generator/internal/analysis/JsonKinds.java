package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.analysis.ValueShape.Kind;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Says which of JSON's six kinds of value a JSON Schema admits. In doubt it admits more. */
final class JsonKinds {
    private static final Set<Kind> ALL = Set.of(Kind.NULL, Kind.STRING, Kind.NUMBER, Kind.BOOLEAN, Kind.LIST, Kind.MAP);
    private static final Map<String, Kind> BY_NAME = Map.of(
            "null", Kind.NULL,
            "string", Kind.STRING,
            "number", Kind.NUMBER,
            "integer", Kind.NUMBER,
            "boolean", Kind.BOOLEAN,
            "array", Kind.LIST,
            "object", Kind.MAP);

    private final SchemaModel model;
    private final IdentityHashMap<JsonNode, Set<Kind>> known = new IdentityHashMap<>();

    JsonKinds(SchemaModel model) {
        this.model = model;
    }

    /** Returns the kind that JSON has for a kind of shape. */
    static Kind plain(Kind kind) {
        return switch (kind) {
            case INTEGER -> Kind.NUMBER;
            case DICT, CLASS -> Kind.MAP;
            default -> kind;
        };
    }

    Set<Kind> of(JsonNode schema) {
        if (!schema.isObject()) {
            return ValueShapes.isFalse(schema) ? Set.of() : ALL;
        }
        Set<Kind> found = known.putIfAbsent(schema, ALL);
        if (found == null) {
            found = find(schema);
            known.put(schema, found);
        }
        return found;
    }

    private Set<Kind> find(JsonNode schema) {
        Set<Kind> kinds = EnumSet.copyOf(ALL);
        if (schema.has("type")) {
            kinds.retainAll(named(schema.get("type")));
        }
        if (schema.has("const") || schema.has("enum")) {
            Stream<JsonNode> values = schema.has("const")
                    ? Stream.of(schema.get("const"))
                    : schema.get("enum").valueStream();
            kinds.retainAll(
                    values.map(value -> BY_NAME.get(value.getNodeType().name().toLowerCase(Locale.ROOT)))
                            .toList());
        }
        kinds.retainAll(of(model.target(schema)));
        schema.path("allOf").forEach(part -> kinds.retainAll(of(part)));
        for (String keyword : List.of("anyOf", "oneOf")) {
            if (schema.has(keyword)) {
                kinds.retainAll(ofAny(schema.get(keyword).valueStream()));
            }
        }
        if (schema.has("if")) {
            kinds.retainAll(ofAny(Stream.of(schema.path("then"), schema.path("else"))));
        }
        JsonNode not = schema.path("not");
        if (not.size() == 1 && not.has("type")) {
            // A number that is no integer is still a number.
            named(not.get("type")).stream().filter(kind -> kind != Kind.NUMBER).forEach(kinds::remove);
        }
        return kinds;
    }

    private Set<Kind> ofAny(Stream<JsonNode> schemas) {
        return schemas.flatMap(schema -> of(schema).stream()).collect(Collectors.toSet());
    }

    private static List<Kind> named(JsonNode type) {
        return (type.isArray() ? type.valueStream() : Stream.of(type))
                .map(name -> BY_NAME.getOrDefault(name.asString(""), Kind.ANY))
                .toList();
    }
}
