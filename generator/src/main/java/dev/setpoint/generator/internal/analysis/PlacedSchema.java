package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.generator.internal.model.SchemaOrigin;
import dev.setpoint.generator.spi.style.SourceSchema;
import dev.setpoint.schema.spi.model.SchemaModel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A root as another style sees it: its definitions, each with its package. */
public final class PlacedSchema implements SourceSchema {
    private final Root root;
    private final SchemaOrigins origins;
    private final Packages packages;
    private final Map<String, Home> homes = new HashMap<>();

    public PlacedSchema(Root root, SchemaOrigins origins, Packages packages) {
        this.root = root;
        this.origins = origins;
        this.packages = packages;
    }

    public Root root() {
        return root;
    }

    @Override
    public String name() {
        return root.origin().name();
    }

    @Override
    public SchemaModel model() {
        return root.model();
    }

    @Override
    public Home homeOf(JsonNode definition) {
        JsonNode linkmlOrigin = SchemaModel.facts(definition).path("origin");
        if (linkmlOrigin.isString()) {
            return homes.computeIfAbsent(linkmlOrigin.asString(), name -> homeOf(origins.resolve(root.origin(), name)));
        }
        return model().provenanceOf(definition)
                .filter(unused -> !model().isLinkml())
                .map(source -> homes.computeIfAbsent(source.place().source().name(), name -> homeOf(originOf(name))))
                .orElseGet(() -> homeOf(root.origin()));
    }

    private Home homeOf(SchemaOrigin origin) {
        return packages.mappingOf(origin)
                .map(mapping -> new Home(origin.name(), mapping.packageOf(origin), mapping.existing()))
                .orElseGet(() -> new Home(origin.name(), Packages.below(packages.base(), origin), false));
    }

    private SchemaOrigin originOf(String source) {
        try {
            return Files.isRegularFile(Path.of(source)) ? origins.of(Path.of(source)) : new SchemaOrigin(source, null);
        } catch (InvalidPathException resource) {
            return new SchemaOrigin(source, null);
        }
    }
}
