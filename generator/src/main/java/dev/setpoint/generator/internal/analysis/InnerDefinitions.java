package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.analysis.Declarations.Use;
import dev.setpoint.generator.internal.model.JavaOptions;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * The definitions that a bundle has made of references into the middle of a schema, such as {@code #/properties/a/items}. Their
 * keys are numbered in the order of meeting, so edition 2 names them by their place, and uses each for that place too.
 */
final class InnerDefinitions {
    private static final Set<String> HOLDERS = Set.of("$defs", "definitions");
    private static final Set<String> ELEMENTS = Set.of("items", "additionalProperties");

    private final SchemaModel model;
    private final Map<Node, List<JsonNode>> byBody = new HashMap<>();

    InnerDefinitions(SchemaModel model, JavaOptions options) {
        this.model = model;
        for (JsonNode definition :
                options.isFirstEdition() || model.isLinkml() ? List.<JsonNode>of() : model.definitions()) {
            bodyOf(definition)
                    .filter(InnerDefinitions::isInner)
                    .ifPresent(body -> byBody.computeIfAbsent(body, unused -> new ArrayList<>())
                            .add(definition));
        }
    }

    /** Returns the definition that was made of a schema, which is then in the bundle twice. */
    Optional<JsonNode> twinOf(JsonNode schema) {
        // Under dynamic references, one schema can have several meanings.
        return bodyOf(schema)
                .map(byBody::get)
                .filter(twins -> twins.size() == 1 && model.nameOf(schema).isEmpty())
                .map(twins -> twins.get(0));
    }

    Optional<Use> placeOf(JsonNode definition, Use document, Renames renames) {
        return bodyOf(definition).filter(byBody::containsKey).map(body -> placeOf(body, document, renames));
    }

    private Use placeOf(Node body, Use document, Renames renames) {
        Node holder = body.parent();
        if (!holder.exists()) {
            return body.get("title")
                    .scalarText()
                    .map(title -> document.renamed(unused -> JavaNames.type(title)))
                    .orElse(document);
        }
        if (holder.parent().exists() && HOLDERS.contains(holder.name()) && !isInner(body)) {
            return new Use(document.origin(), body.name(), JavaNames.type(body.name()));
        }
        boolean keyed = holder.isList()
                || (holder.parent().exists() && holder.name().matches("(patternP|p)roperties|\\$defs|definitions"));
        Use outer = placeOf(keyed ? holder.parent() : holder, document, renames)
                .renamed(name -> renames.of(name).orElse(name));
        if (holder.isList()) {
            return holder.name().equals("allOf")
                    ? outer
                    : outer.renamed(name -> new BranchNames(model).of(name, Trees.toJson(body)));
        }
        if (keyed) {
            return holder.name().equals("patternProperties") ? outer.element() : outer.property(body.name());
        }
        return ELEMENTS.contains(body.name()) ? outer.element() : outer;
    }

    private static boolean isInner(Node body) {
        Node holder = body.parent();
        if (!holder.parent().exists()) {
            return holder.exists() && ELEMENTS.contains(body.name());
        }
        return HOLDERS.contains(holder.name())
                ? holder.parent().parent().exists()
                : holder.isList() || holder.name().equals("properties") || ELEMENTS.contains(body.name());
    }

    private Optional<Node> bodyOf(JsonNode schema) {
        return model.provenanceOf(schema)
                .flatMap(source -> source.bodies().stream().findFirst());
    }
}
