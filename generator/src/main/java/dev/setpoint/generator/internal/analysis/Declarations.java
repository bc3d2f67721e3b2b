package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.Definition.Declaration;
import dev.setpoint.generator.internal.model.Origin;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;

/** Says what each schema of one tree is called and where it comes from. */
final class Declarations {
    private final SchemaTree tree;
    private final Origin rootOrigin;
    private final Origins origins;

    /** Where a schema is used, which is what it is named after if it has no name. */
    record Use(Origin origin, String path, String typeName) {
        static Use of(Declaration declaration) {
            return new Use(declaration.origin(), declaration.name(), declaration.wantedName());
        }

        Use property(String key) {
            return new Use(origin, path + "." + key, typeName + Names.type(key).replace("_", ""));
        }

        Use element() {
            return renamed(name -> Names.singular(name).equals(name) ? name + "Item" : Names.singular(name));
        }

        Use renamed(UnaryOperator<String> change) {
            return new Use(origin, path, change.apply(typeName));
        }
    }

    Declarations(SchemaTree tree, Origin rootOrigin, Origins origins) {
        this.tree = tree;
        this.rootOrigin = rootOrigin;
        this.origins = origins;
    }

    Declaration of(JsonNode node, Use use) {
        return named(node).orElseGet(() -> new Declaration(use.origin(), use.path(), use.typeName(), true, node));
    }

    Optional<Declaration> named(JsonNode node) {
        JsonNode facts = node.path(node.has("x-linkml-enum") ? "x-linkml-enum" : "x-linkml-class");
        String written = facts.path("origin").asString("");
        Origin origin = written.isEmpty() ? rootOrigin : origins.resolve(rootOrigin, written);
        return tree.nameOf(node)
                .map(key -> new Declaration(origin, facts.path("name").asString(key), Names.type(key), false, node));
    }

    /** Returns the use of the schema of a whole document, which is named after its file. */
    Use document() {
        String name = rootOrigin.stem().substring(rootOrigin.folder().length());
        return new Use(rootOrigin, name, Names.type(name));
    }
}
