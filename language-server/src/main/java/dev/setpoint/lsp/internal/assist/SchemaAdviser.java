package dev.setpoint.lsp.internal.assist;

import dev.setpoint.lsp.internal.assist.Shapes.Shape;
import dev.setpoint.lsp.internal.assist.Suggestion.Sort;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** Suggests what a document's schema allows, and for a LinkML reference the identifiers of its range. */
final class SchemaAdviser implements Adviser {
    private final Shapes shapes;
    private final SchemaModel model;
    private final Supplier<List<Node>> documents;

    /** The documents are those in which a reference may find its object. */
    SchemaAdviser(CompiledSchema schema, Supplier<List<Node>> documents) {
        this.shapes = new Shapes(schema);
        this.model = schema.model();
        this.documents = documents;
    }

    @Override
    public List<Suggestion> keys(Node mapping) {
        List<Shape> all = shapes.at(mapping);
        Map<String, List<JsonNode>> slots = new LinkedHashMap<>();
        Set<String> required = new HashSet<>();
        for (Shape shape : all) {
            shape.schema()
                    .path("properties")
                    .forEachEntry((name, slot) -> slots.computeIfAbsent(name, key -> new ArrayList<>())
                            .add(slot));
            model.forms(shape.schema().path("propertyNames"))
                    .forEach(form -> Fit.listedBy(form.schema())
                            .forEach(name -> slots.putIfAbsent(name.asString(""), new ArrayList<>())));
            if (shape.certain() || shape.schema().has("x-linkml-class")) {
                shape.schema().path("required").forEach(name -> required.add(name.asString("")));
            }
        }
        all.stream()
                .filter(shape -> shape.certain() && Fit.isClosed(shape.schema()))
                .forEach(closed -> slots.keySet()
                        .retainAll(closed.schema().path("properties").propertyNames()));
        all.stream()
                .filter(Shape::certain)
                .flatMap(shape -> forbiddenBy(shape.schema()))
                .forEach(slots::remove);
        if (mapping.parent().exists()) {
            // The entry of a dict has its name above it already.
            shapes.schemasAt(mapping.parent())
                    .map(dict -> dict.path("x-linkml-dict").path("key").asString(""))
                    .filter(name -> !mapping.has(name))
                    .forEach(slots::remove);
        }
        return slots.entrySet().stream()
                .map(slot -> key(slot.getKey(), slot.getValue(), required.contains(slot.getKey())))
                .toList();
    }

    @Override
    public List<Suggestion> values(Node value) {
        List<Shape> all = shapes.at(value);
        List<Suggestion> found = new ArrayList<>();
        for (Shape shape : all) {
            JsonNode schema = shape.schema();
            Stream.concat(Fit.listedBy(schema).stream(), openValuesOf(schema))
                    .filter(each -> each.isValueNode() && !each.isNull() && isAllowed(each, all))
                    .forEach(each -> found.add(choice(each, all)));
            if (Fit.typesOf(schema.path("type")).stream()
                            .filter(type -> !type.equals("null"))
                            .toList()
                            .equals(List.of("boolean"))
                    && Fit.listedBy(schema).isEmpty()) {
                found.addAll(Suggestion.FLAGS);
            }
            schema.path("x-linkml-reference")
                    .stringValueOpt()
                    .ifPresent(range -> found.addAll(identifiersOf(model.definition(range))));
        }
        return found;
    }

    /** Returns the keys that must be absent or null. */
    private static Stream<String> forbiddenBy(JsonNode schema) {
        JsonNode not = schema.path("not");
        return Stream.concat(
                schema.path("properties")
                        .propertyStream()
                        .filter(slot -> takesNoValue(slot.getValue()))
                        .map(Map.Entry::getKey),
                not.size() == 1 && not.path("required").size() == 1
                        ? Stream.of(not.path("required").path(0).asString(""))
                        : Stream.empty());
    }

    private static boolean takesNoValue(JsonNode slot) {
        List<JsonNode> listed = Fit.listedBy(slot);
        return !slot.asBoolean(true)
                || (!listed.isEmpty()
                        && listed.stream()
                                .allMatch(value -> value.isNull() || (value.isContainer() && value.isEmpty())));
    }

    private Suggestion key(String name, List<JsonNode> schemas, boolean required) {
        SlotText text = new SlotText(model, schemas);
        Place declaration = schemas.stream()
                .flatMap(schema -> model.provenanceOf(schema).stream())
                .map(Provenance::place)
                .findFirst()
                .orElse(null);
        String detail = Stream.of(text.type(), required ? "required" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return new Suggestion(
                name, Sort.KEY, detail, text.markdown(), declaration, text.isDeprecated() ? 2 : required ? 0 : 1);
    }

    private static Suggestion choice(JsonNode value, List<Shape> all) {
        String description = all.stream()
                .map(shape -> shape.schema()
                        .path("x-linkml-enum")
                        .path("values")
                        .path(value.asString(""))
                        .path("description")
                        .asString(""))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        return Suggestion.of(value.asString(""), value.isString() ? Sort.CHOICE : Sort.LITERAL, "")
                .documented(description);
    }

    /** An enum that only warns of other values has no {@code enum} keyword. */
    private static Stream<JsonNode> openValuesOf(JsonNode schema) {
        return schema.path("x-linkml-enum").path("values").propertyNames().stream()
                .map(StringNode::valueOf);
    }

    private static boolean isAllowed(JsonNode value, List<Shape> all) {
        return all.stream()
                .filter(Shape::certain)
                .map(shape -> Fit.listedBy(shape.schema()))
                .allMatch(listed -> listed.isEmpty() || listed.contains(value));
    }

    private List<Suggestion> identifiersOf(JsonNode range) {
        Set<JsonNode> classes = SchemaModel.newNodeSet();
        for (Deque<JsonNode> pending = new ArrayDeque<>(List.of(range)); !pending.isEmpty(); ) {
            JsonNode next = pending.remove();
            if (classes.add(next)) {
                pending.addAll(model.heirs(next));
            }
        }
        List<Suggestion> found = new ArrayList<>();
        for (Node object :
                Spots.all(documents.get(), node -> !node.isKey() && (node.isMapping() || isDictEntry(node)))) {
            shapes.schemasAt(object)
                    .map(model::classOf)
                    .filter(classes::contains)
                    .findFirst()
                    .map(SchemaModel::facts)
                    .ifPresent(facts -> {
                        Node id = object.get(facts.path(facts.has("key") ? "key" : "identifier")
                                .asString(""));
                        Node name = id.exists() || !isDictEntry(object) ? id : object.key();
                        if (name.isScalar()) {
                            found.add(Suggestion.naming(name, facts.path("name").asString("")));
                        }
                    });
        }
        return found;
    }

    private boolean isDictEntry(Node node) {
        return node.parent().isMapping()
                && shapes.schemasAt(node.parent()).anyMatch(schema -> schema.has("x-linkml-dict"));
    }
}
