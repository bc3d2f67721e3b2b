package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.Formulas;
import dev.setpoint.diff.internal.logic.Solver;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.MissingNode;

/** The fields that one schema gives an object. */
final class Fields {
    final View view;
    final Set<String> declared = new LinkedHashSet<>();
    final Set<String> required = new LinkedHashSet<>();
    final Set<String> recommended = new LinkedHashSet<>();

    Fields(View view) {
        this.view = view;
        view.values("properties").forEach(properties -> declared.addAll(properties.propertyNames()));
        view.values("required").forEach(names -> names.forEach(name -> required.add(name.asString())));
        view.values("x-linkml-recommended").forEach(names -> names.forEach(name -> recommended.add(name.asString())));
    }

    /** Returns the schema that declares a field, or a missing node. */
    JsonNode declarationOf(String name) {
        return view.values("properties").stream()
                .filter(it -> it.has(name))
                .findFirst()
                .orElse(MissingNode.getInstance())
                .path(name);
    }

    /** Returns all the schemas that a field of this name must meet. */
    List<JsonNode> schemasOf(String name, Solver solver, Formulas formulas) {
        List<JsonNode> schemas = new ArrayList<>();
        for (JsonNode part : view.parts) {
            int before = schemas.size();
            if (part.path("properties").has(name)) {
                schemas.add(part.path("properties").get(name));
            }
            part.path("patternProperties").forEachEntry((pattern, schema) -> {
                if (!solver.ask(formulas.all(formulas.amongTexts(Set.of(name)), view.version.reader.pattern(pattern)))
                        .isImpossible()) {
                    schemas.add(schema);
                }
            });
            if (schemas.size() == before && part.has("additionalProperties")) {
                schemas.add(part.get("additionalProperties"));
            } else if (schemas.size() == before && part.has("unevaluatedProperties") && isNeverEvaluated(part, name)) {
                schemas.add(part.get("unevaluatedProperties"));
            }
        }
        schemas.removeIf(BooleanNode.TRUE::equals);
        return schemas;
    }

    /** Returns the farthest LinkML ancestor that has a field and passes a test, where each nearer one does too. */
    JsonNode farthestOwner(String name, Predicate<JsonNode> test) {
        SchemaModel model = view.version.model;
        JsonNode owner = view.parts.stream()
                .filter(part -> part.path("properties").has(name))
                .findFirst()
                .map(model::classOf)
                .orElse(MissingNode.getInstance());
        while (model.isLinkml()) {
            Optional<JsonNode> parent = model.parents(owner).stream()
                    .filter(it -> it.path("properties").has(name) && test.test(it))
                    .findFirst();
            if (parent.isEmpty()) {
                break;
            }
            owner = parent.get();
        }
        return owner;
    }

    private boolean isNeverEvaluated(JsonNode part, String name) {
        return view.version.model.forms(part).stream()
                .map(SchemaModel.Form::schema)
                .noneMatch(form -> form.path("properties").has(name)
                        || form.has("patternProperties")
                        || form.has("additionalProperties"));
    }
}
