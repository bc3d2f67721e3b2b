package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.Definition.Declaration;
import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.generator.internal.model.SchemaOrigin;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;

/** Says what each schema of one tree is called and where it comes from. */
final class Declarations {
    /** Names grow with each level of nesting, and have to fit in a file name. */
    private static final int LONGEST_PREFIX = 60;

    private final Root root;
    private final SchemaOrigins origins;

    /** Where a schema is used, which is what it is named after if it has no name. */
    record Use(SchemaOrigin origin, String path, String typeName) {
        static Use of(Declaration declaration) {
            return new Use(declaration.origin(), declaration.name(), declaration.wantedName());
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

    Declarations(Root root, SchemaOrigins origins) {
        this.root = root;
        this.origins = origins;
    }

    Declaration of(JsonNode node, Use use) {
        return named(node).orElseGet(() -> unnamed(node, use));
    }

    Declaration unnamed(JsonNode node, Use use) {
        return new Declaration(root, use.origin(), use.path(), use.typeName(), true, node);
    }

    Optional<Declaration> named(JsonNode node) {
        JsonNode facts = SchemaModel.facts(node);
        String written = facts.path("origin").asString("");
        SchemaOrigin origin = written.isEmpty() ? root.origin() : origins.resolve(root.origin(), written);
        return root.model()
                .nameOf(node)
                .map(key -> new Declaration(
                        root, origin, facts.path("name").asString(key), JavaNames.type(key), false, node));
    }

    /** Returns the use of the schema of a whole document, which is named after its file. */
    Use document() {
        String name = root.origin().stem().substring(root.origin().folder().length());
        return new Use(root.origin(), name, JavaNames.type(name));
    }
}
