package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.analysis.Declarations.Use;
import dev.setpoint.generator.internal.analysis.ValueShape.Kind;
import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.Definition.Declaration;
import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Dict;
import dev.setpoint.generator.internal.model.JavaType.Foreign;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Gives each schema of one tree the Java type that holds all of its values. */
final class TypeReader {
    /** Lists and maps that nest deeper than this are held as plain data. */
    private static final int DEEPEST_NESTING = 32;

    private final SchemaModel model;
    private final KeywordReader keywords;
    private final ScalarTypes scalars;
    private final ValueShapes shapes;
    private final Declarations declarations;
    private final Registry registry;
    private final IdentityHashMap<JsonNode, ClassDef> classes = new IdentityHashMap<>();
    private final Map<ValueShape, JavaType> scalarTypes = new HashMap<>();
    private final Map<List<Object>, UnionDef> unions = new HashMap<>();
    private final IdentityHashMap<JsonNode, JsonNode> sources = new IdentityHashMap<>();
    private final Deque<Met> unread = new ArrayDeque<>();
    private Set<List<ValueShape>> enclosing = new HashSet<>();

    /** A class, and its schema in this model. */
    record Met(ClassDef type, JsonNode schema) {}

    TypeReader(
            SchemaModel model,
            ValueShapes shapes,
            Declarations declarations,
            KeywordReader keywords,
            ScalarTypes scalars,
            Registry registry) {
        this.keywords = keywords;
        this.scalars = scalars;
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
        JsonNode source = sourceOf(schema);
        List<List<ValueShape>> groups = group(found);
        JavaType type = Scalar.ANY;
        if (groups.size() > 1) {
            type = union(groups, declarations.of(source, use));
        } else if (enclosing.size() < DEEPEST_NESTING && enclosing.add(found)) {
            // A list or map that holds itself, with no class or union on the way, has no finite Java type.
            type = typeOf(groups.get(0), declarations.named(source).map(Use::of).orElse(use));
            enclosing.remove(found);
        }
        for (ValueShape shape : found) {
            ClassDef owner = classes.get(shape.node());
            if (shape.kind() == Kind.CLASS && owner != null && shapes.admitsNonObject(schema, shape.node())) {
                owner.takeNonObjects();
            }
        }
        return type;
    }

    /** Returns the type that a schema names. The JDK's lists, maps and plain values are treated as generated ones are. */
    JavaType typeOf(TypeName name, Use use) {
        Optional<JsonNode> generated = keywords.generated(name);
        if (generated.isPresent()) {
            return typeOf(generated.get(), use);
        }
        String qualified = name.isQualified() ? name.name() : "java.lang." + name.name();
        List<JavaType> arguments =
                name.arguments().stream().map(each -> typeOf(each, use)).toList();
        if (qualified.equals("java.util.List") && arguments.size() == 1) {
            return new ListOf(arguments.get(0), false);
        }
        if (qualified.equals("java.util.Map") && arguments.size() == 2 && arguments.get(0) == Scalar.STRING) {
            return new MapOf(arguments.get(1), false);
        }
        return Stream.<JavaType>of(Scalar.values())
                .filter(scalar -> ((Scalar) scalar).className().equals(qualified))
                .findFirst()
                .orElse(new Foreign(
                        qualified, arguments.stream().map(JavaType::stored).toList()));
    }

    /** Returns the schema that a type is named after, behind references and what only annotates them. */
    private JsonNode sourceOf(JsonNode schema) {
        JsonNode source = sources.get(schema);
        if (source == null) {
            JsonNode behind = shapes.definitionBehind(schema);
            source = behind.isObject() ? sourceOf(behind) : model.unwrap(schema);
            for (JsonNode part : declarations.isPlaced(source) ? source.path("allOf") : List.<JsonNode>of()) {
                if (model.nameOf(source).isEmpty() && valuesOf(part).equals(valuesOf(schema))) {
                    source = sourceOf(part);
                }
            }
            sources.put(schema, source);
        }
        return source;
    }

    MapOf mapOf(List<JsonNode> values, Use use) {
        JsonNode value = anyOf(values);
        return new MapOf(typeOf(value, use.element()), shapes.admitsNull(value));
    }

    /** A schema that admits several kinds of value gives its name to the union, and its class or enum needs another. */
    private Declaration declare(JsonNode node, Use use, String suffix) {
        Declaration own = declarations.of(node, use);
        return (!own.anonymous() || declarations.isPlaced(node))
                        && group(valuesOf(node)).size() > 1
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
                case CLASS, EXISTING -> shape;
                case INTEGER -> Kind.NUMBER;
                case DICT -> Kind.MAP;
                default -> shape.kind();
            };
            groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(shape);
        }
        return List.copyOf(groups.values());
    }

    private JavaType union(List<List<ValueShape>> groups, Declaration declaration) {
        boolean shared = declaration.anonymous() && !declarations.isPlaced(declaration.schema());
        List<Object> key = List.of(shared ? "" : declaration.name() + " " + declaration.wantedName(), groups);
        UnionDef union =
                unions.computeIfAbsent(key, unused -> registry.define(declaration, UnionDef.class, UnionDef::new));
        if (registry.claim(union)) {
            Set<List<ValueShape>> outer = enclosing;
            enclosing = new HashSet<>();
            Set<JavaType> alternatives = new LinkedHashSet<>();
            for (List<ValueShape> group : groups) {
                String suffix = switch (group.get(0).kind()) {
                    case STRING -> "Name";
                    case CLASS -> "Object";
                    default -> "";
                };
                Use use = Use.of(declaration).renamed(name -> name + suffix);
                alternatives.add(typeOf(group, use).stored());
            }
            union.alternatives().addAll(alternatives);
            enclosing = outer;
        }
        return union;
    }

    private JavaType typeOf(List<ValueShape> group, Use use) {
        JsonNode first = group.get(0).node();
        return switch (group.get(0).kind()) {
            case ANY, NULL -> Scalar.ANY;
            case BOOLEAN -> Scalar.BOOLEAN;
            case EXISTING -> typeOf(keywords.existingType(first).orElseThrow(), use);
            case STRING -> common(group.stream().map(shape -> scalar(shape, use)), Scalar.STRING);
            case NUMBER, INTEGER -> {
                boolean whole =
                        group.stream().map(scalars::number).allMatch(type -> type == Scalar.INT || type == Scalar.LONG);
                yield common(group.stream().map(shape -> scalar(shape, use)), whole ? Scalar.LONG : Scalar.DECIMAL);
            }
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

    private JavaType scalar(ValueShape shape, Use use) {
        return scalarTypes.computeIfAbsent(shape, unused -> {
            JsonNode node = shape.node();
            boolean text = shape.kind() == Kind.STRING;
            Scalar valueType = text ? Scalar.STRING : Scalar.LONG;
            List<EnumDef.Constant> constants = scalars.constants(node, valueType);
            // In LinkML, a list of values without a name is a constraint on a string.
            boolean isEnum =
                    model.nameOf(node).isPresent() ? !constants.isEmpty() : !model.isLinkml() && constants.size() > 1;
            if (!isEnum) {
                return text ? scalars.text(node) : scalars.number(shape);
            }
            EnumDef type = registry.define(
                    declare(node, use, text ? "Name" : "Number"),
                    EnumDef.class,
                    it -> new EnumDef(it, constants, valueType));
            addInterfaces(type, node);
            return type;
        });
    }

    void addInterfaces(Definition type, JsonNode node) {
        Predicate<JsonNode> isMixin = it -> SchemaModel.facts(it).path("mixin").asBoolean(false);
        keywords.interfaces(node, isMixin)
                .forEach(name -> type.interfaces().add(typeOf(name, Use.of(type.declaration()))));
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
