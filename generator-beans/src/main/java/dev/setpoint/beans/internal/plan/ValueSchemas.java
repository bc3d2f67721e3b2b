package dev.setpoint.beans.internal.plan;

import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Answers what a value can be, given the schemas that all apply to it. Those are its parts, the outermost last. */
final class ValueSchemas {
    enum JsonType {
        STRING,
        INTEGER,
        NUMBER,
        BOOLEAN,
        ARRAY,
        OBJECT,
        NULL;

        String keyword() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final SchemaModel model;
    private final IdentityHashMap<JsonNode, Set<JsonType>> admitted = new IdentityHashMap<>();

    ValueSchemas(SchemaModel model) {
        this.model = model;
    }

    List<JsonNode> partsOf(List<JsonNode> schemas) {
        Set<JsonNode> seen = SchemaModel.newNodeSet();
        return schemas.stream()
                .flatMap(schema -> model.parts(schema).stream())
                .filter(seen::add)
                .toList();
    }

    /** Returns the types that all parts admit. Wherever that has {@code NUMBER}, it has {@code INTEGER} too. */
    Set<JsonType> typesOf(List<JsonNode> parts) {
        Set<JsonType> types = EnumSet.allOf(JsonType.class);
        parts.forEach(part -> types.retainAll(admittedBy(part)));
        return types;
    }

    /** Adds the branch of each union that alone admits a type, since it must then hold for a value of that type. */
    List<JsonNode> narrow(List<JsonNode> parts, JsonType type) {
        List<JsonNode> narrowed = new ArrayList<>();
        for (JsonNode part : parts) {
            List<JsonNode> fitting = SchemaModel.branches(part).stream()
                    .filter(branch -> !branch.isBoolean() || branch.booleanValue())
                    .filter(branch -> typesOf(model.parts(branch)).contains(type))
                    .toList();
            if (fitting.size() == 1) {
                narrowed.addAll(narrow(model.parts(fitting.get(0)), type));
            }
            narrowed.add(part);
        }
        return narrowed;
    }

    /** Returns the outermost statement of a keyword. */
    static Optional<JsonNode> keyword(List<JsonNode> parts, String name) {
        return parts.stream()
                .filter(part -> part.has(name))
                .map(part -> part.get(name))
                .reduce((inner, outer) -> outer);
    }

    static List<JsonNode> all(List<JsonNode> parts, String keyword) {
        return parts.stream()
                .map(part -> part.path(keyword))
                .filter(JsonNode::isObject)
                .toList();
    }

    /** Returns a part as a JSON Schema's author wrote it, with the keywords that compiling leaves out. */
    Optional<Node> written(JsonNode part) {
        return model.isLinkml()
                ? Optional.empty()
                : model.provenanceOf(part)
                        .flatMap(source -> source.bodies().stream().findFirst());
    }

    private Set<JsonType> admittedBy(JsonNode part) {
        Set<JsonType> known = admitted.get(part);
        if (known != null) {
            return known;
        }
        Set<JsonType> types = EnumSet.allOf(JsonType.class);
        admitted.put(part, types);
        if (part.has("type")) {
            List<JsonNode> names =
                    part.get("type").isArray() ? List.copyOf(part.get("type").values()) : List.of(part.get("type"));
            types.removeIf(type -> names.stream()
                    .map(JsonNode::asString)
                    .noneMatch(name ->
                            name.equals(type.keyword()) || (name.equals("number") && type == JsonType.INTEGER)));
        }
        if (part.has("enum") || part.has("const")) {
            Set<JsonType> listed = EnumSet.noneOf(JsonType.class);
            (part.has("const") ? List.of(part.get("const")) : part.get("enum"))
                    .forEach(value -> addTypeOf(value, listed));
            types.retainAll(listed);
        }
        if (!SchemaModel.branches(part).isEmpty()) {
            Set<JsonType> offered = EnumSet.noneOf(JsonType.class);
            SchemaModel.branches(part).forEach(branch -> offered.addAll(typesOf(model.parts(branch))));
            types.retainAll(offered);
        }
        return types;
    }

    private static void addTypeOf(JsonNode value, Set<JsonType> types) {
        if (value.isNumber()) {
            types.add(JsonType.INTEGER);
        }
        if (!value.isIntegralNumber()) {
            types.add(JsonType.valueOf(value.getNodeType().name()));
        }
    }
}
