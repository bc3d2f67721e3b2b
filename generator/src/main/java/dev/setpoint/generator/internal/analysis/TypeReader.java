package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.analysis.Declarations.Use;
import dev.setpoint.generator.internal.analysis.ValueShape.Kind;
import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition.Declaration;
import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Dict;
import dev.setpoint.generator.internal.model.JavaType.ListOf;
import dev.setpoint.generator.internal.model.JavaType.MapOf;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.generator.internal.model.UnionDef;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Gives each schema of one tree the Java type that holds all of its values. */
final class TypeReader {
    private final SchemaModel model;
    private final ValueShapes shapes;
    private final Declarations declarations;
    private final Registry registry;
    private final IdentityHashMap<JsonNode, ClassDef> classes = new IdentityHashMap<>();
    private final IdentityHashMap<JsonNode, JavaType> strings = new IdentityHashMap<>();
    private final Map<List<Object>, UnionDef> unions = new HashMap<>();
    private final Deque<Met> unread = new ArrayDeque<>();
    private Set<List<ValueShape>> enclosing = new HashSet<>();

    /** A class, and its schema in this model. */
    record Met(ClassDef type, JsonNode schema) {}

    TypeReader(SchemaModel model, ValueShapes shapes, Declarations declarations, Registry registry) {
        this.model = model;
        this.shapes = shapes;
        this.declarations = declarations;
        this.registry = registry;
    }

    /** Returns the classes that have been met and whose slots are still to be read. */
    Deque<Met> unread() {
        return unread;
    }

    ClassDef classOf(JsonNode node, Use use) {
        return classes.computeIfAbsent(node, unused -> {
            ClassDef type = registry.define(declare(node, use, "Object"), ClassDef.class, ClassDef::new);
            unread.add(new Met(type, node));
            return type;
        });
    }

    /** Returns the type of a property, which alone may be a dict. */
    JavaType slotType(JsonNode schema, Use use) {
        List<ValueShape> found = valuesOf(schema);
        if (found.size() == 1 && found.get(0).kind() == Kind.DICT) {
            JsonNode dict = found.get(0).node();
            JsonNode facts = dict.path("x-linkml-dict");
            if (typeOf(dict.path("additionalProperties"), use) instanceof ClassDef entry) {
                return new Dict(
                        entry,
                        facts.path("key").asString(""),
                        facts.path("valueSlot").asString(null));
            }
        }
        return typeOf(schema, use);
    }

    JavaType typeOf(JsonNode schema, Use use) {
        List<ValueShape> found = valuesOf(schema);
        if (found.isEmpty() || found.stream().anyMatch(shape -> shape.kind() == Kind.ANY)) {
            return Scalar.ANY;
        }
        Optional<Declaration> named = declarations.named(model.unwrap(schema));
        List<List<ValueShape>> groups = group(found);
        if (groups.size() > 1) {
            return union(groups, named.orElseGet(() -> declarations.of(model.unwrap(schema), use)));
        }
        // A list or map that holds itself, with no class or union on the way, has no finite Java type.
        if (!enclosing.add(found)) {
            return Scalar.ANY;
        }
        JavaType type = typeOf(groups.get(0), named.map(Use::of).orElse(use));
        enclosing.remove(found);
        return type;
    }

    MapOf mapOf(List<JsonNode> values, Use use) {
        JsonNode value = anyOf(values);
        return new MapOf(typeOf(value, use.element()), shapes.admitsNull(value));
    }

    /** A schema that admits several kinds of value gives its name to the union, and its class or enum needs another. */
    private Declaration declare(JsonNode node, Use use, String suffix) {
        Declaration own = declarations.of(node, use);
        return !own.anonymous() && group(valuesOf(node)).size() > 1
                ? declarations.unnamed(node, Use.of(own).renamed(name -> name + suffix))
                : own;
    }

    private List<ValueShape> valuesOf(JsonNode schema) {
        return shapes.of(schema).stream()
                .filter(shape -> shape.kind() != Kind.NULL)
                .toList();
    }

    /** Puts together the shapes that a reader could not tell apart by their first token, classes excepted. */
    private static List<List<ValueShape>> group(List<ValueShape> found) {
        Map<Object, List<ValueShape>> groups = new LinkedHashMap<>();
        for (ValueShape shape : found) {
            Object key = switch (shape.kind()) {
                case CLASS -> shape;
                case INTEGER -> Kind.NUMBER;
                case DICT -> Kind.MAP;
                default -> shape.kind();
            };
            groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(shape);
        }
        return List.copyOf(groups.values());
    }

    private JavaType union(List<List<ValueShape>> groups, Declaration declaration) {
        List<Object> key = List.of(declaration.anonymous() ? "" : declaration.name(), groups);
        UnionDef union =
                unions.computeIfAbsent(key, unused -> registry.define(declaration, UnionDef.class, UnionDef::new));
        if (registry.claim(union)) {
            Set<List<ValueShape>> outer = enclosing;
            enclosing = new HashSet<>();
            for (List<ValueShape> group : groups) {
                String suffix = switch (group.get(0).kind()) {
                    case STRING -> "Name";
                    case CLASS -> "Object";
                    default -> "";
                };
                Use use = Use.of(declaration).renamed(name -> name + suffix);
                JavaType alternative = typeOf(group, use).stored();
                if (!union.alternatives().contains(alternative)) {
                    union.alternatives().add(alternative);
                }
            }
            enclosing = outer;
        }
        return union;
    }

    private JavaType typeOf(List<ValueShape> group, Use use) {
        JsonNode first = group.get(0).node();
        return switch (group.get(0).kind()) {
            case ANY, NULL -> Scalar.ANY;
            case BOOLEAN -> Scalar.BOOLEAN;
            case STRING -> common(group.stream().map(shape -> string(shape.node(), use)), Scalar.STRING);
            case NUMBER, INTEGER -> common(group.stream().map(ScalarTypes::number), Scalar.DECIMAL);
            case LIST -> {
                JsonNode item = anyOf(group.stream().flatMap(TypeReader::items).toList());
                yield new ListOf(typeOf(item, use.element()), shapes.admitsNull(item));
            }
            case MAP, DICT ->
                group.stream().anyMatch(shape -> shape.kind() == Kind.DICT)
                        ? new MapOf(Scalar.ANY, true)
                        : mapOf(
                                group.stream()
                                        .flatMap(shape -> shapes.extraValues(shape.node()).stream())
                                        .toList(),
                                use);
            case CLASS -> registry.isUnreadable(classOf(first, use)) ? Scalar.ANY : classOf(first, use);
        };
    }

    private JavaType string(JsonNode node, Use use) {
        return strings.computeIfAbsent(node, unused -> {
            boolean named = model.nameOf(node).isPresent();
            List<EnumDef.Constant> constants = ScalarTypes.constants(node);
            // In LinkML, a list of values without a name is a constraint on a string.
            boolean isEnum = named ? !constants.isEmpty() : !model.isLinkml() && constants.size() > 1;
            return isEnum
                    ? registry.define(declare(node, use, "Name"), EnumDef.class, it -> new EnumDef(it, constants))
                    : ScalarTypes.text(node);
        });
    }

    private static Stream<JsonNode> items(ValueShape list) {
        JsonNode node = list.node();
        JsonNode items = node.path("items");
        return items.isArray()
                ? Stream.concat(items.valueStream(), Stream.of(node.path("additionalItems")))
                : Stream.concat(node.path("prefixItems").valueStream(), Stream.of(items));
    }

    private static JavaType common(Stream<JavaType> types, JavaType otherwise) {
        List<JavaType> distinct = types.distinct().toList();
        return distinct.size() == 1 ? distinct.get(0) : otherwise;
    }

    private static JsonNode anyOf(List<JsonNode> schemas) {
        if (schemas.size() == 1) {
            return schemas.get(0);
        }
        ObjectNode choice = JsonNodeFactory.instance.objectNode();
        choice.putArray("anyOf").addAll(schemas);
        return choice;
    }
}
