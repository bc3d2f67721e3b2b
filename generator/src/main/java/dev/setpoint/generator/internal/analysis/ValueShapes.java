package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.analysis.ValueShape.Kind;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Lists the kinds of value that a schema admits, without looking inside them. In doubt it admits more. */
final class ValueShapes {
    private final SchemaModel model;
    private final KeywordReader keywords;
    private final InnerDefinitions inner;
    private final JsonKinds kinds;
    private final IdentityHashMap<JsonNode, List<ValueShape>> known = new IdentityHashMap<>();
    private final Set<JsonNode> open = SchemaModel.newNodeSet();

    ValueShapes(SchemaModel model, KeywordReader keywords, InnerDefinitions inner) {
        this.inner = inner;
        this.keywords = keywords;
        kinds = new JsonKinds(model);
        this.model = model;
    }

    List<ValueShape> of(JsonNode node) {
        List<ValueShape> shapes = known.get(node);
        if (shapes != null) {
            return shapes;
        }
        if (!open.add(node)) {
            return any(node);
        }
        shapes = find(node).stream().distinct().toList();
        open.remove(node);
        known.put(node, shapes);
        return shapes;
    }

    /** Returns the definition that a schema stands for, by a reference or as its twin, or else a missing node. */
    JsonNode definitionBehind(JsonNode node) {
        return inner.twinOf(node).orElseGet(() -> model.target(node));
    }

    boolean admitsNull(JsonNode node) {
        return statesNull(node) || (!model.isLinkml() && kinds.of(node).contains(Kind.NULL));
    }

    /** Whether a class, where this schema leads to it, also has to take values that are no objects. */
    boolean admitsNonObject(JsonNode schema, JsonNode type) {
        Set<Kind> others = new HashSet<>(model.isLinkml() ? Set.of() : kinds.of(schema));
        others.retainAll(kinds.of(type));
        others.remove(Kind.NULL);
        of(type).forEach(shape -> others.remove(JsonKinds.plain(shape.kind())));
        return !others.isEmpty();
    }

    /** Whether null is among the values by design, and not just because a schema of properties has no type. */
    boolean statesNull(JsonNode node) {
        boolean excluded = node.path("not").path("type").asString("").equals("null");
        return !excluded && of(node).stream().anyMatch(shape -> shape.kind() == Kind.NULL || shape.kind() == Kind.ANY);
    }

    /** Returns the schemas of the values under keys that an object does not declare. */
    List<JsonNode> extraValues(JsonNode object) {
        List<JsonNode> parts = model.parts(object);
        List<JsonNode> values = new ArrayList<>();
        parts.forEach(part -> part.path("patternProperties").forEach(values::add));
        if (!isClosed(object)) {
            values.add(parts.stream()
                    .map(part -> part.path("additionalProperties"))
                    .filter(JsonNode::isObject)
                    .findFirst()
                    .orElse(object.path("additionalProperties")));
        }
        return values;
    }

    /** Whether an object refuses the keys that are neither declared nor matched by a pattern. */
    boolean isClosed(JsonNode object) {
        return model.parts(object).stream().anyMatch(part -> isFalse(part.path("additionalProperties")));
    }

    static boolean isFalse(JsonNode schema) {
        return schema.isBoolean() && !schema.asBoolean();
    }

    private List<ValueShape> find(JsonNode node) {
        if (!node.isObject()) {
            return isFalse(node) ? List.of() : any(node);
        }
        Optional<JsonNode> twin = inner.twinOf(node);
        if (twin.isPresent()) {
            return of(twin.get());
        }
        if (keywords.existingType(node).isPresent()) {
            boolean nullable = kinds.of(node).contains(Kind.NULL) && node.has("type");
            return Stream.of(Kind.EXISTING, Kind.NULL)
                    .limit(nullable ? 2 : 1)
                    .map(kind -> new ValueShape(kind, node))
                    .toList();
        }
        if (node.has("x-linkml-range")) {
            return of(model.classOf(node));
        }
        List<ValueShape> own = stated(node);
        if (own.stream().anyMatch(ValueShapes::isDetailed)) {
            return node.has("type") || own.get(0).kind() != Kind.CLASS ? own : withOtherKinds(own.get(0));
        }
        List<List<ValueShape>> others = Stream.concat(
                        Stream.of(of(model.target(node)), alternatives(node)),
                        node.path("allOf").valueStream().map(this::of))
                .filter(shapes -> shapes.stream().noneMatch(shape -> shape.kind() == Kind.ANY))
                .toList();
        if (!others.isEmpty()) {
            return others.stream()
                    .filter(shapes -> shapes.stream().anyMatch(ValueShapes::isDetailed))
                    .findFirst()
                    .orElse(others.get(0));
        }
        return own.isEmpty() ? any(node) : own;
    }

    /** A schema that only adds properties to another still admits the booleans or strings that the other does. */
    private List<ValueShape> withOtherKinds(ValueShape object) {
        List<List<ValueShape>> typed = model.parts(object.node()).stream()
                .filter(part -> part.has("type"))
                .map(this::stated)
                .toList();
        Stream<ValueShape> others = typed.stream()
                .limit(1)
                .flatMap(List::stream)
                .filter(shape -> shape.kind() != Kind.CLASS && shape.kind() != Kind.MAP)
                .filter(shape -> typed.stream()
                        .allMatch(shapes -> shapes.stream().anyMatch(other -> other.kind() == shape.kind())));
        return Stream.concat(Stream.of(object), others).toList();
    }

    private List<ValueShape> alternatives(JsonNode node) {
        List<JsonNode> branches = SchemaModel.branches(node);
        return branches.isEmpty()
                ? any(node)
                : branches.stream().flatMap(branch -> of(branch).stream()).toList();
    }

    /** Returns what the schema's own keywords say, which may be nothing. */
    private List<ValueShape> stated(JsonNode node) {
        JsonNode type = node.path("type");
        Stream<Kind> stated;
        if (type.size() > 2 && node.has("x-linkml-type")) {
            // A LinkML slot without a range lets any value pass, with a warning, and is meant to hold text.
            stated = type.valueStream()
                    .map(name -> named(name, node))
                    .filter(it -> it == Kind.STRING || it == Kind.NULL);
        } else if (!type.isMissingNode()) {
            stated = (type.isArray() ? type.valueStream() : Stream.of(type)).map(name -> named(name, node));
        } else if (node.has("enum") || node.has("const")) {
            stated = (node.has("const")
                            ? Stream.of(node.get("const"))
                            : node.get("enum").valueStream())
                    .map(ValueShapes::kindOf);
        } else {
            // LinkML's class operators name properties too, but only to constrain a class that is stated elsewhere.
            stated = !model.isLinkml() && addsProperties(node) ? Stream.of(Kind.CLASS) : Stream.empty();
        }
        return stated.map(kind -> new ValueShape(kind, node)).toList();
    }

    private Kind named(JsonNode type, JsonNode node) {
        return switch (type.asString("")) {
            case "null" -> Kind.NULL;
            case "string" -> Kind.STRING;
            case "number" -> Kind.NUMBER;
            case "integer" -> Kind.INTEGER;
            case "boolean" -> Kind.BOOLEAN;
            case "array" -> Kind.LIST;
            case "object" -> objectKind(node);
            default -> Kind.ANY;
        };
    }

    private Kind objectKind(JsonNode node) {
        if (node.has("x-linkml-dict")) {
            return Kind.DICT;
        }
        if (node.has("x-linkml-class")) {
            boolean related =
                    !model.heirs(node).isEmpty() || !model.parents(node).isEmpty();
            boolean map =
                    node.path("properties").isEmpty() && !extraValues(node).isEmpty() && !related;
            return map ? Kind.MAP : Kind.CLASS;
        }
        return !model.isLinkml() && (addsProperties(node) || keywords.asksForClass(node)) ? Kind.CLASS : Kind.MAP;
    }

    /** Whether the schema has properties that no one schema it refers to has already. */
    private boolean addsProperties(JsonNode node) {
        if (node.has("x-openapi-class")) {
            // A subclass that a discriminator names is a class of its own, even if it adds nothing.
            return model.parts(node).stream().anyMatch(ValueShapes::hasProperties);
        }
        if (hasProperties(node) || node.path("allOf").size() + (node.has("$ref") ? 1 : 0) < 2) {
            return hasProperties(node);
        }
        long contributors = Stream.concat(
                        Stream.of(model.target(node)), node.path("allOf").valueStream())
                .filter(other -> model.parts(other).stream().anyMatch(ValueShapes::hasProperties))
                .count();
        return contributors > 1;
    }

    private static boolean hasProperties(JsonNode node) {
        return !node.path("properties").isEmpty();
    }

    private static Kind kindOf(JsonNode value) {
        return switch (value.getNodeType()) {
            case NULL -> Kind.NULL;
            case STRING -> Kind.STRING;
            case BOOLEAN -> Kind.BOOLEAN;
            case NUMBER -> value.isIntegralNumber() && value.canConvertToLong() ? Kind.INTEGER : Kind.NUMBER;
            default -> Kind.ANY;
        };
    }

    /** Whether a shape says enough that the schemas beside it can only be constraints. */
    private static boolean isDetailed(ValueShape shape) {
        JsonNode node = shape.node();
        return switch (shape.kind()) {
            case ANY, NULL -> false;
            case LIST -> node.has("items");
            case MAP -> node.has("additionalProperties") || node.has("patternProperties");
            case STRING -> node.has("enum") || !node.has("$ref");
            default -> true;
        };
    }

    private static List<ValueShape> any(JsonNode node) {
        return List.of(new ValueShape(Kind.ANY, node));
    }
}
