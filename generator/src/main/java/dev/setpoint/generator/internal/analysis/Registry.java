package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.Definition.Declaration;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** The definitions of all root schemas. One that several of them import is here once. */
final class Registry {
    private final List<Definition> definitions = new ArrayList<>();
    private final Map<List<Object>, Definition> named = new HashMap<>();
    private final Set<Definition> filled = new HashSet<>();
    private final Set<ClassDef> unreadable = new HashSet<>();

    <T extends Definition> T define(Declaration declaration, Class<T> kind, Function<Declaration, T> factory) {
        if (declaration.anonymous()) {
            return add(factory.apply(declaration));
        }
        // A bundled JSON Schema does not say which file a definition came from, so equal ones are taken to be one.
        JsonNode schema = declaration.schema();
        List<Object> identity = SchemaModel.facts(schema).isObject()
                ? List.of(kind, declaration.origin(), declaration.name())
                : List.of(kind, declaration.origin().folder(), declaration.name(), schema);
        return kind.cast(named.computeIfAbsent(identity, unused -> add(factory.apply(declaration))));
    }

    /** Whether the caller is the first to ask, and so the one to fill the definition in. */
    boolean claim(Definition definition) {
        return filled.add(definition);
    }

    /** Notes a class that has instances in the schema which are not its instances in Java. */
    void markUnreadable(ClassDef type) {
        unreadable.add(type);
    }

    boolean isUnreadable(ClassDef type) {
        return unreadable.contains(type);
    }

    List<Definition> definitions() {
        return definitions;
    }

    private <T extends Definition> T add(T definition) {
        definitions.add(definition);
        return definition;
    }
}
