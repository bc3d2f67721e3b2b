package dev.setpoint.generator.spi.surface;

import dev.setpoint.generator.internal.analysis.Analysis;
import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.analysis.Packages;
import dev.setpoint.generator.internal.analysis.SchemaOrigins;
import dev.setpoint.generator.internal.java.Signatures;
import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.JavaOptions;
import dev.setpoint.generator.internal.model.Model;
import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Findings;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** What code can rely on in the classes of a schema, worked out without writing them. */
public final class JavaSurface {
    private static final String BASE = "model";

    private JavaSurface() {}

    /**
     * A generated type.
     *
     * @param schema the part of the compiled schema that it stands for
     * @param members by their signatures
     */
    public record GeneratedType(JsonNode schema, Map<String, GeneratedMember> members) {}

    /**
     * A method, a constant or a supertype.
     *
     * @param schema the field that it belongs to, or else the schema of its type
     * @param key the key of that field, or the value of a constant; otherwise empty
     */
    public record GeneratedMember(JsonNode schema, String key) {}

    /** Returns the Java name of a definition. */
    public static String typeName(String definition) {
        return JavaNames.type(definition);
    }

    /**
     * Returns the types by their names below the base package, or nothing if no Java can be generated.
     *
     * @param name the file or resource of the schema
     * @param renames other Java names for types, by the names that they would have
     */
    public static Optional<Map<String, GeneratedType>> of(
            SchemaModel schema, Path name, int edition, Map<String, String> renames, Findings findings) {
        SchemaOrigins origins = new SchemaOrigins(name.resolveSibling(""));
        Model model = Analysis.of(
                List.of(new Root(origins.of(name), schema, true, false)),
                origins,
                new Packages(BASE, List.of()),
                new JavaOptions(edition, false, false, new TreeMap<>(renames)),
                findings);
        if (findings.hasErrors()) {
            return Optional.empty();
        }
        Signatures signatures = new Signatures();
        Map<String, GeneratedType> types = new LinkedHashMap<>();
        for (Definition type : model.definitions()) {
            Map<String, GeneratedMember> members = new LinkedHashMap<>();
            signatures
                    .ofType(type)
                    .forEach((signature, key) -> members.put(signature, new GeneratedMember(type.schema(), key)));
            if (type instanceof ClassDef owner) {
                owner.slots()
                        .forEach(slot -> signatures
                                .ofSlot(slot, owner)
                                .forEach(signature ->
                                        members.put(signature, new GeneratedMember(slot.schema(), slot.key()))));
            }
            types.put(type.qualifiedName().substring(BASE.length() + 1), new GeneratedType(type.schema(), members));
        }
        return Optional.of(types);
    }
}
