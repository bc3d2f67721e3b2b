package dev.setpoint.schema.view;

import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Works out the classes, enums and types that a schema's values, or their elements, are instances of. */
final class Ranges {
    private final SchemaModel model;
    private final @Nullable Provenance declared;
    private final Set<JsonNode> seen = SchemaModel.newNodeSet();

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

    private List<ElementView> find(JsonNode schema, String outerPath) {
        if (!schema.isObject() || !seen.add(schema)) {
            return List.of();
        }
        String path = model.nameOf(schema).orElse(outerPath);
        JsonNode named = schema.path("x-linkml-reference")
                .stringValueOpt()
                .map(model::definition)
                .orElse(model.classOf(schema));
        return Stream.<Supplier<Stream<ElementView>>>of(
                        () -> definedBy(model, named, path).stream(),
                        () -> find(model.target(schema), path).stream(),
                        () -> find(elementOf(schema), path).stream(),
                        () -> findInBranches(SchemaModel.branches(schema), path),
                        () -> schema.path("allOf").valueStream().flatMap(part -> find(part, path).stream()),
                        () -> typesOf(schema)
                                .filter(type -> !type.equals("null") && !type.equals("array"))
                                .map(this::scalar))
                .map(way -> way.get().distinct().toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private Stream<ElementView> findInBranches(List<JsonNode> branches, String path) {
        Stream.Builder<ElementView> found = Stream.builder();
        for (int i = 0; i < branches.size(); i++) {
            find(branches.get(i), path + "[" + i + "]").forEach(found);
        }
        return found.build();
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
