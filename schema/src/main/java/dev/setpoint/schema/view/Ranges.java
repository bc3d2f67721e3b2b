package dev.setpoint.schema.view;

import dev.setpoint.schema.spi.model.DepthFirst;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Works out the classes, enums and types that a schema's values, or their elements, are instances of. */
final class Ranges {
    private final SchemaModel model;
    private final @Nullable Provenance declared;
    private final DepthFirst walk = new DepthFirst();
    private final IdentityHashMap<JsonNode, Set<ElementView>> known = new IdentityHashMap<>();

    private Ranges(SchemaModel model, @Nullable Provenance declared) {
        this.model = model;
        this.declared = declared;
    }

    /** The path names what is written in place. */
    static List<ElementView> of(SchemaModel model, JsonNode schema, String path) {
        return new Ranges(
                        model, model.provenanceOf(schema).map(Provenance::range).orElse(null))
                .find(schema, path);
    }

    /** Returns the ranges of all the definitions of a JSON Schema. It is one search, since each may lead through all the others. */
    static List<ElementView> ofDefinitions(SchemaModel model) {
        Ranges ranges = new Ranges(model, null);
        return model.definitions().stream()
                .flatMap(each -> ranges.find(each, "").stream())
                .distinct()
                .toList();
    }

    /** Returns the class or enum that this very schema defines. */
    static Optional<ElementView> definedBy(SchemaModel model, JsonNode schema, String path) {
        String name = SchemaModel.facts(schema)
                .path("name")
                .stringValueOpt()
                .or(() -> model.nameOf(schema))
                .orElse(path);
        if (model.isLinkml() ? schema.has("x-linkml-class") : declaresProperties(model, schema)) {
            return Optional.of(new ClassView(model, schema, name));
        }
        boolean isEnum = model.isLinkml()
                ? schema.has("x-linkml-enum")
                : !schema.path("enum").isEmpty()
                        && schema.path("enum").valueStream().allMatch(value -> value.isString() || value.isNull());
        return isEnum ? Optional.of(new EnumView(model, schema, name)) : Optional.empty();
    }

    static boolean isCollection(SchemaModel model, JsonNode schema) {
        return typesOf(schema).anyMatch("array"::equals)
                || (elementOf(schema).isObject()
                        && definedBy(model, model.classOf(schema), "").isEmpty());
    }

    static JsonNode elementOf(JsonNode collection) {
        return collection.path(collection.has("items") ? "items" : "additionalProperties");
    }

    /** A schema that only refers to one class is no class of its own. */
    private static boolean declaresProperties(SchemaModel model, JsonNode schema) {
        return schema.has("properties")
                || (schema.has("allOf")
                        && model.parts(schema).stream().anyMatch(part -> part.has("properties"))
                        && (schema.has("$ref")
                                || schema.path("allOf").size() > 1
                                || model.nameOf(schema).isPresent()));
    }

    private static Stream<String> typesOf(JsonNode schema) {
        JsonNode type = schema.path(schema.has("x-linkml-type") ? "x-linkml-type" : "type");
        return (type.isArray() ? type.valueStream() : Stream.of(type)).flatMap(name -> name.stringValueOpt().stream());
    }

    private List<ElementView> find(JsonNode schema, String path) {
        Set<ElementView> found = new LinkedHashSet<>();
        walk.run(() -> add(schema, path, found));
        return List.copyOf(found);
    }

    private void add(JsonNode schema, String outerPath, Set<ElementView> all) {
        if (schema.isObject() && !known.containsKey(schema)) {
            Set<ElementView> own = new LinkedHashSet<>();
            known.put(schema, own);
            search(schema, model.nameOf(schema).orElse(outerPath), own);
        }
        walk.then(() -> all.addAll(known.getOrDefault(schema, Set.of())));
    }

    /** The first way that leads to any range decides. */
    private void search(JsonNode schema, String path, Set<ElementView> found) {
        JsonNode named = schema.path("x-linkml-reference")
                .stringValueOpt()
                .map(model::definition)
                .orElse(model.classOf(schema));
        List<Runnable> ways = List.of(
                () -> definedBy(model, named, path).ifPresent(found::add),
                () -> add(model.target(schema), path, found),
                () -> add(elementOf(schema), path, found),
                () -> addBranches(SchemaModel.branches(schema), path, found),
                () -> schema.path("allOf").forEach(part -> walk.then(() -> add(part, path, found))),
                () -> typesOf(schema)
                        .filter(type -> !type.equals("null") && !type.equals("array"))
                        .map(this::scalar)
                        .forEach(found::add));
        for (Runnable way : ways) {
            walk.then(() -> {
                if (found.isEmpty()) {
                    way.run();
                }
            });
        }
    }

    private void addBranches(List<JsonNode> branches, String path, Set<ElementView> found) {
        for (int i = 0; i < branches.size(); i++) {
            JsonNode branch = branches.get(i);
            String branchPath = path + "[" + i + "]";
            walk.then(() -> add(branch, branchPath, found));
        }
    }

    /** An enum whose other values are only warnings is compiled as text. */
    private ElementView scalar(String base) {
        return model.definitions().stream()
                .filter(each -> declared != null
                        && each.has("x-linkml-enum")
                        && model.provenanceOf(each).filter(declared::equals).isPresent())
                .flatMap(each -> definedBy(model, each, "").stream())
                .findFirst()
                .orElseGet(() -> new TypeView(model, base, declared));
    }
}
