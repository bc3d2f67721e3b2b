package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.Definition.Declaration;
import dev.setpoint.generator.internal.model.JavaOptions;
import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.generator.internal.model.SchemaOrigin;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;

/** Says what each schema of one tree is called and where it comes from. */
final class Declarations {
    /** Names grow with each level of nesting, and have to fit in a file name. */
    private static final int LONGEST_PREFIX = 160;

    /** So short a limit makes rivals of the types deep inside a Kubernetes object, but its names are released. */
    private static final int LONGEST_FIRST_EDITION_PREFIX = 60;

    private final Root root;
    private final int longestPrefix;
    private final SchemaOrigins origins;
    private final KeywordReader keywords;
    private final Renames renames;
    private final InnerDefinitions inner;
    private final BranchNames branches;
    private final Map<String, Declaration> definitions = new HashMap<>();
    private final IdentityHashMap<JsonNode, Use> places = new IdentityHashMap<>();

    /** Where a schema is used, which is what it is named after if it has no name. */
    record Use(SchemaOrigin origin, String path, String typeName) {
        static Use of(Declaration declaration) {
            return new Use(declaration.origin(), declaration.name(), declaration.simpleName());
        }

        Use property(String key) {
            String outer = typeName.length() > LONGEST_PREFIX ? "" : typeName;
            return new Use(origin, path + "." + key, JavaNames.type(outer + " " + key));
        }

        Use element() {
            return renamed(name -> Plurals.singular(name).equals(name) ? name + "Item" : Plurals.singular(name));
        }

        Use renamed(UnaryOperator<String> change) {
            return new Use(origin, path, change.apply(typeName));
        }
    }

    Declarations(
            Root root,
            SchemaOrigins origins,
            JavaOptions options,
            KeywordReader keywords,
            Renames renames,
            InnerDefinitions inner) {
        this.inner = inner;
        this.root = root;
        this.origins = origins;
        this.keywords = keywords;
        this.renames = renames;
        branches = new BranchNames(root.model());
        longestPrefix = options.isFirstEdition() ? LONGEST_FIRST_EDITION_PREFIX : LONGEST_PREFIX;
        if (!options.isFirstEdition()) {
            root.model().definitions().forEach(definition -> place(definition, document()));
        }
    }

    /** Whether a schema is named after the place where it is written, and not after the first place that uses it. */
    boolean isPlaced(JsonNode node) {
        return places.containsKey(node);
    }

    Declaration of(JsonNode node, Use use) {
        return named(node).orElseGet(() -> {
            Use place = places.getOrDefault(node, use);
            return keywords.typeName(node)
                    .map(name -> declare(place.origin(), place.path(), name, false, true, node))
                    .orElseGet(() -> unnamed(node, place));
        });
    }

    /** Returns what the types of a class's fields are named after. */
    Use ownerOfFields(Declaration type) {
        return Use.of(type).renamed(name -> name.length() > longestPrefix ? "" : name);
    }

    Declaration unnamed(JsonNode node, Use use) {
        return declare(use.origin(), use.path(), use.typeName(), true, false, node);
    }

    Optional<Declaration> named(JsonNode node) {
        return root.model()
                .nameOf(node)
                .map(key -> definitions.computeIfAbsent(key, unused -> {
                    JsonNode facts = SchemaModel.facts(node);
                    String written = facts.path("origin").asString("");
                    SchemaOrigin origin = written.isEmpty() ? root.origin() : origins.resolve(root.origin(), written);
                    Optional<String> chosen = keywords.typeName(node);
                    Optional<Use> place = inner.placeOf(node, document(), renames);
                    String name = place.map(Use::path).orElse(facts.path("name").asString(key));
                    String wanted = chosen.or(() -> place.map(Use::typeName)).orElseGet(() -> JavaNames.type(key));
                    return declare(origin, name, wanted, false, chosen.isPresent(), node);
                }));
    }

    /** Returns the use of the schema of a whole document, which is named after its file. */
    Use document() {
        String name = root.origin().stem().substring(root.origin().folder().length());
        return new Use(root.origin(), name, JavaNames.type(name));
    }

    private Declaration declare(
            SchemaOrigin origin, String name, String wanted, boolean anonymous, boolean chosen, JsonNode node) {
        int dot = wanted.lastIndexOf('.') + 1;
        Optional<String> renamed = anonymous ? renames.of(wanted) : renames.of(wanted.substring(dot), name);
        String javaName = renamed.map(it -> wanted.substring(0, dot) + it).orElse(wanted);
        return new Declaration(root, origin, name, javaName, anonymous, chosen || renamed.isPresent(), node);
    }

    private void place(JsonNode node, Use use) {
        if (!node.isObject()) {
            return;
        }
        places.put(node, use);
        Use own = Use.of(of(node, use));
        node.path("properties").forEachEntry((key, property) -> place(property, own.property(key)));
        Use extra = (node.has("properties") ? own.property("extras") : own).element();
        place(node.path("additionalProperties"), extra);
        node.path("patternProperties").forEach(value -> place(value, extra));
        place(node.path("items"), own.element());
        node.path("prefixItems").forEach(item -> place(item, own.element().renamed(name -> branches.of(name, item))));
        node.path("allOf").forEach(part -> place(part, own));
        List<JsonNode> choices = SchemaModel.branches(node);
        boolean onlyNullable = choices.size() == 2
                && choices.stream()
                        .anyMatch(choice -> choice.path("type").asString("").equals("null"));
        choices.forEach(choice -> place(choice, onlyNullable ? own : own.renamed(name -> branches.of(name, choice))));
    }
}
