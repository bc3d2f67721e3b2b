package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.JavaOptions;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** Reads the {@linkplain JavaKeyword keywords} of one schema, and warns of those that cannot be followed. */
final class KeywordReader {
    private final SchemaModel model;
    private final boolean honoured;
    private final Clashes clashes;
    private final Map<String, JsonNode> generated = new HashMap<>();

    KeywordReader(SchemaModel model, JavaOptions options, Clashes clashes) {
        this.model = model;
        this.clashes = clashes;
        honoured = !options.isFirstEdition();
        if (!honoured) {
            warnOfEach(model.json(), EnumSet.allOf(JavaKeyword.class));
            return;
        }
        for (JsonNode definition : model.definitions()) {
            String name = typeName(definition)
                    .orElseGet(() -> JavaNames.type(model.nameOf(definition).orElseThrow()));
            generated.putIfAbsent(name.substring(name.lastIndexOf('.') + 1), definition);
        }
    }

    /** Returns the name, perhaps a qualified one, that a schema asks for the type that is generated from it. */
    Optional<String> typeName(JsonNode schema) {
        if (model.isLinkml() && !SchemaModel.facts(schema).isObject()) {
            return Optional.empty();
        }
        return find(JavaKeyword.JAVA_TYPE, schema)
                .filter(keyword -> !namesExistingType(keyword, schema))
                .flatMap(this::parse)
                .map(TypeName::name)
                .or(() -> memberName(schema).map(JavaNames::capitalize));
    }

    /** Whether a schema asks for a class, which it then gets even without properties. */
    boolean asksForClass(JsonNode schema) {
        return find(JavaKeyword.JAVA_TYPE, schema).isPresent();
    }

    /** Returns the name that a property, or a value of a LinkML enum, asks for. */
    Optional<String> memberName(JsonNode schema) {
        return find(JavaKeyword.JAVA_NAME, schema).flatMap(this::identifier);
    }

    /** Returns the type that is to stand for a schema, in place of a generated one. */
    Optional<TypeName> existingType(JsonNode schema) {
        if (!honoured) {
            return Optional.empty();
        }
        return find(JavaKeyword.EXISTING_JAVA_TYPE, schema)
                .or(() -> find(JavaKeyword.JAVA_TYPE, schema).filter(keyword -> namesExistingType(keyword, schema)))
                .flatMap(this::resolvable)
                .or(() -> typeOfRange(schema));
    }

    List<TypeName> interfaces(JsonNode schema, Predicate<JsonNode> isInterface) {
        List<TypeName> found = new ArrayList<>();
        for (Node entry : find(JavaKeyword.JAVA_INTERFACES, schema)
                .map(KeywordReader::items)
                .orElse(List.of())) {
            resolvable(entry).ifPresent(type -> {
                if (generated(type).map(isInterface::test).orElse(true)) {
                    found.add(type);
                } else {
                    clashes.ignored(
                            entry, "is generated, but not as an interface", "name an interface with its package");
                }
            });
        }
        return found;
    }

    /** Returns what a schema says of the value at a position of its {@code enum}: a name or a mapping. */
    Optional<Node> constant(JsonNode schema, int position) {
        return find(JavaKeyword.JAVA_ENUMS, schema)
                .or(() -> find(JavaKeyword.JAVA_ENUM_NAMES, schema))
                .map(list -> list.get(position))
                .filter(Node::hasValue);
    }

    /** Returns the definition that an unqualified name means. */
    Optional<JsonNode> generated(TypeName type) {
        return Optional.ofNullable(generated.get(type.name()));
    }

    Optional<String> identifier(Node name) {
        if (name.isScalar() && JavaNames.isUsable(name.text())) {
            return Optional.of(name.text());
        }
        clashes.ignored(name, "is not a Java name", "write letters, digits and `_`, and no keyword of Java");
        return Optional.empty();
    }

    /** A LinkML type leaves no definition of its own, so each slot of that range takes its annotation. */
    private Optional<TypeName> typeOfRange(JsonNode slot) {
        boolean many = slot.has("items");
        Optional<Provenance> type =
                model.provenanceOf(slot).filter(unused -> (many ? slot.get("items") : slot).has("x-linkml-type"));
        while (type.isPresent()) {
            type = type.map(Provenance::range);
            Optional<Node> keyword = type.flatMap(it -> JavaKeyword.EXISTING_JAVA_TYPE.in(it, true));
            if (keyword.isPresent()) {
                return resolvable(keyword.get())
                        .map(name -> many ? new TypeName("java.util.List", List.of(name)) : name);
            }
        }
        return Optional.empty();
    }

    /** Before there was {@code existingJavaType}, {@code javaType} served for both. */
    private static boolean namesExistingType(Node keyword, JsonNode schema) {
        boolean generable = schema.has("properties")
                || schema.has("enum")
                || !schema.path("type").isString()
                || schema.path("type").asString().equals("object");
        return !generable || keyword.text().contains("<") || keyword.text().matches("javax?\\..*");
    }

    private Optional<TypeName> resolvable(Node keyword) {
        Optional<TypeName> type = parse(keyword);
        if (type.isPresent() && !isResolvable(type.get(), false)) {
            clashes.ignored(
                    keyword,
                    "has a name without a package that is no generated type",
                    "write each name with its package");
            return Optional.empty();
        }
        return type;
    }

    private boolean isResolvable(TypeName type, boolean argument) {
        boolean known = type.isQualified()
                || (generated(type).isPresent() && type.arguments().isEmpty())
                || (argument && JavaNames.isInJavaLang(type.name()));
        return known && type.arguments().stream().allMatch(each -> isResolvable(each, true));
    }

    private Optional<TypeName> parse(Node keyword) {
        Optional<TypeName> type = TypeName.parse(keyword.text());
        if (type.isEmpty()) {
            clashes.ignored(keyword, "is not the name of a Java class", "write one such as `com.example.Money`");
        }
        return type;
    }

    private Optional<Node> find(JavaKeyword keyword, JsonNode schema) {
        return honoured ? written(keyword, schema) : Optional.empty();
    }

    private Optional<Node> written(JavaKeyword keyword, JsonNode schema) {
        // The whole of a bundle only points at its root, though both are written at one place.
        return model.provenanceOf(schema)
                .filter(unused -> !schema.has("$defs"))
                .flatMap(it -> keyword.in(it, model.isLinkml()));
    }

    /** Warns of the first use of each keyword. */
    private void warnOfEach(JsonNode schema, Set<JavaKeyword> unseen) {
        if (schema.isObject() && model.provenanceOf(schema).isPresent()) {
            unseen.removeIf(keyword -> {
                Optional<Node> found = written(keyword, schema);
                found.ifPresent(clashes::needsEdition);
                return found.isPresent();
            });
        }
        schema.forEach(part -> warnOfEach(part, unseen));
    }

    private static List<Node> items(Node oneOrMany) {
        return oneOrMany.isList() ? oneOrMany.items() : List.of(oneOrMany);
    }
}
