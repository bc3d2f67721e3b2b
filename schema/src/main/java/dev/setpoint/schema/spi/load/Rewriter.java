package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Rewrites one schema of any draft as 2020-12, leaving out what its draft ignores. */
final class Rewriter {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private final ReferenceBundler bundler;
    private final Resources resources;
    private final KeywordLint lint;
    private final Map<JsonNode, Provenance> provenances;

    /**
     * What led to a schema.
     *
     * @param definition the definition that it is part of, if both apply to the same value
     */
    record Scope(Map<String, Node> anchors, @Nullable String definition) {}

    Rewriter(ReferenceBundler bundler, Resources resources, Findings findings, Map<JsonNode, Provenance> provenances) {
        this.provenances = provenances;
        this.bundler = bundler;
        this.resources = resources;
        this.lint = new KeywordLint(findings);
    }

    JsonNode rewrite(Node schema, Scope outer) {
        if (!schema.isMapping()) {
            return lint.isSchema(schema) ? Trees.toJson(schema) : BooleanNode.TRUE;
        }
        JsonSchemaDraft draft = resources.around(schema).draft();
        Scope scope = new Scope(bundler.enter(schema, outer.anchors()), outer.definition());
        ObjectNode json = JSON.objectNode();
        provenances.put(json, Provenance.of(schema));
        List<String> references = new ArrayList<>();
        for (Node keyword : schema.members()) {
            Optional<Vocabulary.Shape> shape = Vocabulary.shapeOf(keyword.name());
            if (ApiKeywords.claims(keyword, draft) || (resources.forBeans() && BeanKeywords.claims(keyword))) {
                continue;
            }
            if (shape.isEmpty() && keyword.name().startsWith("x-")) {
                json.set(keyword.name(), Trees.toJson(keyword));
            } else if (shape.isEmpty()) {
                lint.unknown(keyword);
            } else if (!lint.isIgnored(keyword, draft)
                    && !rewroteOldForm(keyword, draft, json, scope)
                    && lint.fits(keyword, shape.get())) {
                switch (shape.get()) {
                    case REFERENCE -> bundler.follow(keyword, scope).ifPresent(references::add);
                    case SCHEMA, SCHEMA_LIST, SCHEMA_MAP ->
                        json.set(keyword.name(), subschemas(keyword, shape.get(), scope));
                    case DEFINITIONS, IDENTITY -> {}
                    default -> json.set(keyword.name(), Trees.toJson(keyword));
                }
            }
        }
        for (int i = 0; i < json.path("enum").size(); i++) {
            provenances.put(
                    json.path("enum").path(i), Provenance.of(schema.get("enum").get(i)));
        }
        for (String name : references) {
            (json.has("$ref") ? json.withArrayProperty("allOf").addObject() : json)
                    .put("$ref", SchemaModel.referenceTo(name));
        }
        if (resources.forBeans()) {
            inherit(schema, json, new Scope(scope.anchors(), null));
        }
        if (draft.isApi()) {
            discriminator(schema.get("discriminator"), json, scope);
            bundler.apiKeywords().translate(schema, json, draft);
        }
        return json;
    }

    /** A schema that extends itself is left to the beans to report. */
    private void inherit(Node schema, ObjectNode json, Scope scope) {
        List<Node> lineage = new ArrayList<>(List.of(schema));
        Optional<Node> parent = parentOf(schema);
        parent.ifPresent(node -> json.put(BeanKeywords.PARENT, bundler.name(node, scope.anchors())));
        while (parent.isPresent() && !lineage.contains(parent.get())) {
            lineage.add(parent.get());
            parent = parentOf(parent.get());
        }
        BeanKeywords.translate(
                lineage,
                json,
                property -> JSON.objectNode()
                        .put("$ref", SchemaModel.referenceTo(bundler.name(property, scope.anchors()))));
    }

    private Optional<Node> parentOf(Node schema) {
        Node parent = schema.get("extends");
        return parent.get("$ref").isString()
                ? resources.resolve(parent.get("$ref"))
                : Optional.of(parent).filter(Node::isMapping);
    }

    /** Leaves a discriminator, with its mapping resolved, for {@link Discriminators}. */
    private void discriminator(Node written, ObjectNode json, Scope scope) {
        if (written.get("propertyName").isString()) {
            ObjectNode mapping = json.putObject("discriminator")
                    .put("propertyName", written.get("propertyName").text())
                    .putObject("mapping");
            written.get("mapping")
                    .members()
                    .forEach(target ->
                            bundler.mapped(target, scope).ifPresent(name -> mapping.put(target.name(), name)));
        } else if (written.exists()) {
            lint.ignored(
                    written,
                    " has no `propertyName`, so it is ignored",
                    "write `discriminator: {propertyName: FIELD}`");
        }
    }

    private JsonNode subschemas(Node keyword, Vocabulary.Shape shape, Scope outer) {
        Scope scope = Vocabulary.staysOnValue(keyword.name()) ? outer : new Scope(outer.anchors(), null);
        if (shape == Vocabulary.Shape.SCHEMA) {
            return rewrite(keyword, scope);
        }
        if (shape == Vocabulary.Shape.SCHEMA_LIST) {
            ArrayNode list = JSON.arrayNode();
            keyword.items().forEach(item -> list.add(rewrite(item, scope)));
            return list;
        }
        ObjectNode map = JSON.objectNode();
        keyword.members().forEach(member -> map.set(member.name(), rewrite(member, scope)));
        return map;
    }

    /** Writes the 2020-12 form of a keyword that earlier drafts spelt otherwise, and returns whether this is one. */
    private boolean rewroteOldForm(Node keyword, JsonSchemaDraft draft, ObjectNode json, Scope scope) {
        Node schema = keyword.parent();
        String name = keyword.name();
        boolean isTuple = schema.get("items").isList() && draft != JsonSchemaDraft.DRAFT_2020;
        if (name.equals("items") && isTuple) {
            if (!keyword.items().isEmpty()) {
                json.set("prefixItems", subschemas(keyword, Vocabulary.Shape.SCHEMA_LIST, scope));
            }
        } else if (name.equals("additionalItems")) {
            if (isTuple) {
                json.set("items", subschemas(keyword, Vocabulary.Shape.SCHEMA, scope));
            }
        } else if (name.equals("dependencies") && keyword.isMapping()) {
            keyword.members().forEach(dependency -> rewriteDependency(dependency, json, scope));
        } else if (name.startsWith("exclusiveM") && keyword.kind() == Node.Kind.BOOLEAN && draft.hasExclusiveFlags()) {
            Node bound = schema.get(name.equals("exclusiveMinimum") ? "minimum" : "maximum");
            if (Boolean.parseBoolean(keyword.text()) && bound.kind() == Node.Kind.NUMBER) {
                json.set(name, Trees.toJson(bound));
            }
        } else {
            return false;
        }
        return true;
    }

    private void rewriteDependency(Node dependency, ObjectNode json, Scope scope) {
        if (!dependency.isList()) {
            json.withObjectProperty("dependentSchemas").set(dependency.name(), rewrite(dependency, scope));
        } else if (lint.fits(dependency, Vocabulary.Shape.NAMES)) {
            json.withObjectProperty("dependentRequired").set(dependency.name(), Trees.toJson(dependency));
        }
    }
}
