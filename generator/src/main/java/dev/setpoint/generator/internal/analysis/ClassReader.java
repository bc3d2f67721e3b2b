package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.analysis.Declarations.Use;
import dev.setpoint.generator.internal.analysis.TypeReader.Met;
import dev.setpoint.generator.internal.analysis.ValueShape.Kind;
import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.Definition.Declaration;
import dev.setpoint.generator.internal.model.JavaOptions;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.generator.internal.model.Model.DocumentType;
import dev.setpoint.generator.internal.model.Property;
import dev.setpoint.generator.internal.model.Property.Presence;
import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads the classes of one root schema into the registry: first how they are related, then their slots. */
final class ClassReader {
    private static final List<String> ANNOTATIONS = List.of("description", "default", "writeOnly", "format");

    private final Root root;
    private final Registry registry;
    private final Clashes clashes;
    private final SchemaModel model;
    private final ValueShapes shapes;
    private final Declarations declarations;
    private final TypeReader types;
    private final JavaOptions options;
    private final KeywordReader keywords;
    private final Renames renames;

    ClassReader(
            Root root,
            SchemaOrigins origins,
            JavaOptions options,
            Renames renames,
            Registry registry,
            Clashes clashes) {
        this.options = options;
        this.renames = renames;
        this.root = root;
        this.registry = registry;
        this.clashes = clashes;
        model = root.model();
        keywords = new KeywordReader(model, options, clashes);
        InnerDefinitions inner = new InnerDefinitions(model, options);
        shapes = new ValueShapes(model, keywords, inner);
        declarations = new Declarations(root, origins, options, keywords, renames, inner);
        types = new TypeReader(model, shapes, declarations, keywords, new ScalarTypes(options, keywords), registry);
    }

    /** Returns each named class with the parents that the schema gives it. */
    Map<ClassDef, List<ClassDef>> parents() {
        Map<ClassDef, List<ClassDef>> parents = new LinkedHashMap<>();
        model.definitions().stream()
                .filter(this::isNamedClass)
                .forEach(node -> parents.put(
                        classOf(node),
                        model.parents(node).stream()
                                .filter(this::isNamedClass)
                                .map(this::classOf)
                                .toList()));
        return parents;
    }

    /** Reads everything that the schema defines, and returns its document type unless it only borrows one. */
    Optional<DocumentType> read() {
        for (JsonNode node : model.definitions()) {
            if (!model.isLinkml() || SchemaModel.facts(node).isObject()) {
                types.typeOf(node, Use.of(declarations.named(node).orElseThrow()));
            }
        }
        JavaType rootType = types.typeOf(model.json(), declarations.document());
        while (!types.unread().isEmpty()) {
            Met met = types.unread().remove();
            if (registry.claim(met.type())) {
                readSlots(met.type(), met.schema());
                types.addInterfaces(met.type(), met.schema());
            } else if (!outline(met.schema()).equals(outline(met.type().schema()))) {
                clashes.differs(met.type(), root.origin());
            }
        }
        JsonNode target = model.classOf(model.target(model.json()));
        return (target.isBoolean()
                        ? Optional.of(declarations.unnamed(target, declarations.document()))
                        : declarations.named(target))
                .filter(this::isOwnRoot)
                .map(declaration -> {
                    JavaType rootClass = model.isLinkml() && isNamedClass(declaration.schema())
                            ? rootType
                            : new RootClasses(root, declarations, registry).of(declaration, rootType);
                    JavaType read = options.isFirstEdition() ? rootType : rootClass;
                    String name = read instanceof Definition type ? type.simpleName() : declaration.simpleName();
                    return new DocumentType(root, read, name, rootClass);
                });
    }

    private boolean isOwnRoot(Declaration declaration) {
        boolean marked =
                declaration.schema().path("x-linkml-class").path("treeRoot").asBoolean(false);
        return root.sole()
                || !model.isLinkml()
                || (marked && declaration.origin().equals(root.origin()));
    }

    private boolean isNamedClass(JsonNode node) {
        return declarations.named(node).isPresent() && shapes.of(node).contains(new ValueShape(Kind.CLASS, node));
    }

    private ClassDef classOf(JsonNode node) {
        return types.classOf(node, declarations.document());
    }

    /** Returns what of a class must agree between two schemas that import it. */
    private static List<String> outline(JsonNode node) {
        return node.path("properties")
                .propertyStream()
                .map(property -> property.getKey() + property.getValue().path("type"))
                .sorted()
                .toList();
    }

    private void readSlots(ClassDef type, JsonNode node) {
        Map<String, List<JsonNode>> properties = new LinkedHashMap<>();
        Set<String> required = new HashSet<>();
        // A LinkML class has all its slots in place; what it has under allOf are rules.
        for (JsonNode part : model.isLinkml() ? List.of(node) : model.parts(node)) {
            part.path("properties")
                    .properties()
                    .forEach(property -> properties
                            .computeIfAbsent(property.getKey(), unused -> new ArrayList<>())
                            .add(0, property.getValue()));
            part.path("required").forEach(key -> required.add(key.asString("")));
        }
        boolean hasEmptyKey = properties.remove(Property.EXTRAS) != null;
        Use use = declarations.ownerOfFields(type.declaration());
        properties.forEach((key, schemas) -> type.add(slot(type, key, schemas, required.contains(key), use)));

        boolean takesAnyKey = hasEmptyKey || (options.keepsUnknown() && type.isConcrete() && shapes.isClosed(node));
        List<JsonNode> extras = takesAnyKey ? List.of(MissingNode.getInstance()) : shapes.extraValues(node);
        if (!extras.isEmpty()) {
            List<String> patterns = shapes.isClosed(node) && !takesAnyKey ? keyPatterns(node) : List.of();
            JavaType values = types.mapOf(extras, use.property("extras")).stored();
            type.add(new Property(Property.EXTRAS, MissingNode.getInstance(), values, Presence.OPTIONAL, patterns));
        }
    }

    /** Reads a slot from the schemas that apply to it, the most specific first. */
    private Property slot(ClassDef owner, String key, List<JsonNode> schemas, boolean required, Use use) {
        JsonNode schema = schemas.stream()
                .filter(each -> shapes.of(each).stream().noneMatch(shape -> shape.kind() == Kind.ANY))
                .findFirst()
                .orElse(schemas.get(0));
        JavaType type = types.slotType(schema, use.property(key));
        Presence presence = presence(schema, schemas, required);
        boolean designates = key.equals(owner.linkml().path("designator").asString(""));
        List<String> allowed = designates ? owner.designatorValues() : constant(schema, type);
        Property slot =
                new Property(key, model.isLinkml() ? schema : annotated(schema, schemas), type, presence, allowed);
        // In edition 1 a primitive getter cannot return a null, and one of a LinkML slot has promised not to.
        boolean isNeverNull = model.isLinkml() || type == Scalar.BOOLEAN || type == Scalar.LONG;
        if (!options.isFirstEdition() || !isNeverNull) {
            slot.letNullHideDefault();
        }
        renames.of(owner.simpleName() + "." + key, owner.declaration().name() + "." + key)
                .or(() -> schemas.stream()
                        .flatMap(each -> keywords.memberName(each).stream())
                        .findFirst())
                .ifPresent(slot::chooseName);
        return slot;
    }

    private Presence presence(JsonNode schema, List<JsonNode> schemas, boolean required) {
        boolean admitsNull = schemas.stream().allMatch(shapes::admitsNull);
        if (!required) {
            boolean alwaysWritten =
                    schema.path("x-linkml-annotations").path("explicit_null").asBoolean(false);
            return alwaysWritten ? Presence.REQUIRED_KEY : admitsNull ? Presence.OPTIONAL_OR_NULL : Presence.OPTIONAL;
        }
        if (model.isLinkml()) {
            return Presence.REQUIRED;
        }
        return shapes.statesNull(schema)
                ? Presence.REQUIRED_KEY
                : admitsNull ? Presence.REQUIRED_OR_NULL : Presence.REQUIRED;
    }

    /** In plain JSON Schema, what is said about a property may stand in any of the schemas that apply to it. */
    private JsonNode annotated(JsonNode schema, List<JsonNode> schemas) {
        ObjectNode merged = JsonNodeFactory.instance.objectNode();
        schema.properties().forEach(keyword -> merged.set(keyword.getKey(), keyword.getValue()));
        for (JsonNode part :
                schemas.stream().flatMap(each -> model.parts(each).stream()).toList()) {
            ANNOTATIONS.stream().filter(part::has).forEach(keyword -> merged.putIfAbsent(keyword, part.get(keyword)));
        }
        return merged;
    }

    /** Returns the one value that a schema admits, if it is so strict. */
    private List<String> constant(JsonNode schema, JavaType type) {
        for (JsonNode node : List.of(schema, model.unwrap(schema))) {
            List<JsonNode> values = (node.has("const")
                            ? Stream.of(node.get("const"))
                            : node.path("enum").valueStream())
                    .filter(value -> !value.isNull())
                    .toList();
            if (values.size() == 1 && isPlain(values.get(0), type)) {
                return List.of(values.get(0).asString());
            }
        }
        return List.of();
    }

    /** Whether a value has only one spelling, by which it can be compared. */
    private static boolean isPlain(JsonNode value, JavaType type) {
        return (type == Scalar.LONG || type == Scalar.INT)
                ? value.isIntegralNumber()
                : type == Scalar.BOOLEAN ? value.isBoolean() : value.isString();
    }

    /** Returns the patterns of the extra keys; none, so that any key passes, if the JDK cannot run them all. */
    private List<String> keyPatterns(JsonNode node) {
        List<String> patterns = model.parts(node).stream()
                .flatMap(part -> part.path("patternProperties").propertyNames().stream())
                .toList();
        try {
            patterns.forEach(Pattern::compile);
            return patterns;
        } catch (PatternSyntaxException otherDialect) {
            return List.of();
        }
    }
}
