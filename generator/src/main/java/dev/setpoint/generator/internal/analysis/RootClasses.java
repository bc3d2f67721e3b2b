package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.Definition.Declaration;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.generator.internal.model.UnionDef;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Gives a class to a root that would have none of its own name: a list, a map, a plain value or a lone reference. */
final class RootClasses {
    private final Root root;
    private final Declarations declarations;
    private final Registry registry;

    RootClasses(Root root, Declarations declarations, Registry registry) {
        this.root = root;
        this.declarations = declarations;
        this.registry = registry;
    }

    /** Returns the class of a document, given the definition that the schema points at and the type of its values. */
    JavaType of(Declaration definition, JavaType content) {
        JsonNode whole = root.model().json();
        Declaration own = loneReference(definition)
                .map(name -> declarations.unnamed(whole, declarations.document().renamed(unused -> name)))
                .orElse(new Declaration(
                        root,
                        definition.origin(),
                        definition.name(),
                        definition.wantedName(),
                        true,
                        definition.chosen(),
                        whole));
        if (content instanceof Definition type && type.simpleName().equals(own.simpleName())) {
            return type;
        }
        if (!(content instanceof ClassDef parent) || parent.linkml().isObject()) {
            UnionDef wrapper = registry.define(own, UnionDef.class, UnionDef::new);
            wrapper.wrap(content.stored());
            return wrapper;
        }
        ClassDef subclass = registry.define(own, ClassDef.class, ClassDef::new);
        subclass.extend(parent);
        parent.slots().forEach(slot -> subclass.add(slot.copy()));
        if (parent.takesNonObjects()) {
            subclass.takeNonObjects();
        }
        return subclass;
    }

    /** Returns the name of a JSON Schema that is nothing but a reference, and so has no definition of its own. */
    private Optional<String> loneReference(Declaration target) {
        SchemaModel model = root.model();
        List<Node> source =
                model.provenanceOf(model.json()).map(Provenance::bodies).orElse(List.of());
        boolean lone = !root.chosenClass()
                && source.stream().anyMatch(body -> body.has("$ref"))
                && model.provenanceOf(target.schema())
                        .filter(it -> it.bodies().equals(source))
                        .isEmpty();
        return Optional.of(JavaNames.type(model.json()
                        .path("title")
                        .asString(declarations.document().path())))
                .filter(unused -> lone);
    }
}
