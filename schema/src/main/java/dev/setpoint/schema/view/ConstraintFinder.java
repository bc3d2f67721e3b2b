package dev.setpoint.schema.view;

import dev.setpoint.schema.spi.model.DepthFirst;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Lists the constraints of one slot or class, and stops at the classes and enums that it refers to. */
final class ConstraintFinder {
    private static final Set<String> KEYWORDS = Set.of(
            "pattern",
            "x-linkml-pattern",
            "format",
            "minLength",
            "maxLength",
            "minimum",
            "maximum",
            "exclusiveMinimum",
            "exclusiveMaximum",
            "multipleOf",
            "const",
            "enum",
            "minItems",
            "maxItems",
            "uniqueItems",
            "contains",
            "minContains",
            "maxContains",
            "minProperties",
            "maxProperties",
            "propertyNames",
            "dependentRequired",
            "dependentSchemas",
            "anyOf",
            "oneOf",
            "not",
            "if");

    private final SchemaModel model;
    private final Set<JsonNode> seen = SchemaModel.newNodeSet();
    private final DepthFirst walk = new DepthFirst();
    private final List<ConstraintView> found = new ArrayList<>();

    private record Scope(Optional<Provenance> source, boolean onElements, boolean isWarning) {}

    ConstraintFinder(SchemaModel model) {
        this.model = model;
    }

    List<ConstraintView> of(List<JsonNode> schemas) {
        walk.run(() -> schemas.forEach(schema -> add(schema, new Scope(Optional.empty(), false, false))));
        return List.copyOf(found);
    }

    private void add(JsonNode schema, Scope outer) {
        walk.then(() -> visit(schema, outer));
    }

    private void visit(JsonNode schema, Scope outer) {
        if (!schema.isObject() || !seen.add(schema)) {
            return;
        }
        Scope scope = new Scope(model.provenanceOf(schema).or(outer::source), outer.onElements, outer.isWarning);
        List<JsonNode> branches = SchemaModel.branches(schema);
        boolean onlyAddsNull = branches.size() == 2
                && branches.get(1).path("type").asString("").equals("null");
        schema.forEachEntry((keyword, value) -> {
            if (onlyAddsNull && (keyword.equals("anyOf") || keyword.equals("oneOf"))) {
                add(branches.get(0), scope);
            } else if (KEYWORDS.contains(keyword)) {
                add(keyword.replace("x-linkml-", ""), keyword.equals("if") ? schema : value, scope);
            }
        });
        for (JsonNode part : schema.path("allOf")) {
            if (schema.has("x-linkml-class")) {
                add("rule", part, new Scope(model.provenanceOf(part), false, part.has("x-linkml-warning")));
            } else {
                add(part, scope);
            }
        }
        add(schema.path("x-linkml-warning"), new Scope(scope.source, scope.onElements, true));
        if (Ranges.isCollection(model, schema)) {
            add(Ranges.elementOf(schema), new Scope(scope.source, true, scope.isWarning));
        }
        if (Ranges.definedBy(model, model.classOf(model.target(schema)), "").isEmpty()) {
            add(model.target(schema), scope);
        }
    }

    private void add(String keyword, JsonNode value, Scope scope) {
        Optional<SchemaPosition> position =
                scope.source.map(source -> SchemaPosition.of(source.placeOf(keyword, value)));
        walk.then(() -> found.add(
                new ConstraintView(keyword, PlainValues.of(value), scope.onElements, scope.isWarning, position)));
    }
}
