package dev.setpoint.schema.internal.linkml.emit;

import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.LinkedSchema;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.syntax.LinkmlOptions;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Located;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes the JSON Schema. Its writers reach each other through it, since the things that they write nest. */
public final class Emitter {

    final LinkedSchema schema;
    final Definitions definitions;
    final ValueWriter values;
    final CollectionWriter collections;
    final DictWriter dicts;
    final RuleWriter rules;
    final ClassWriter classes;
    final SubtypeWriter subtypes;
    private final Findings findings;
    private final Map<JsonNode, Provenance> provenances;

    private Emitter(
            LinkedSchema schema, boolean exactRanges, Findings findings, Map<JsonNode, Provenance> provenances) {
        this.schema = schema;
        this.findings = findings;
        this.provenances = provenances;
        this.definitions = new Definitions(schema);
        this.values = new ValueWriter(this);
        this.collections = new CollectionWriter(this);
        this.dicts = new DictWriter(this);
        this.rules = new RuleWriter(this);
        this.classes = new ClassWriter(this);
        this.subtypes = new SubtypeWriter(this, exactRanges);
    }

    public static ObjectNode emit(
            LinkedSchema schema, LinkmlOptions options, Findings findings, Map<JsonNode, Provenance> provenances) {
        return new Emitter(schema, options.exactRanges(), findings, provenances).document(options.anyClassAsRoot());
    }

    void warnNotEnforced(Located at, String message, String hint) {
        findings.warning(CommonRules.SCHEMA_NOT_ENFORCED, at, message, hint);
    }

    /** Notes where a part of the JSON Schema comes from, and returns the part. */
    ObjectNode from(@Nullable Provenance source, ObjectNode part) {
        provenances.put(part, source);
        return part;
    }

    private ObjectNode document(boolean anyClassAsRoot) {
        ObjectNode document = Json.object().put("$schema", "https://json-schema.org/draft/2020-12/schema");
        Json.putIfAny(document, "title", schema.name());
        Json.putIfAny(document, "description", schema.description());
        LinkedClass root = schema.root();
        if (root != null) {
            document.setAll(subtypes.root(root));
        }
        if (anyClassAsRoot) {
            ObjectNode roots = document.putObject("x-linkml-roots");
            schema.classes().values().forEach(each -> roots.set(definitions.nameOf(each), subtypes.root(each)));
        }
        ObjectNode defs = document.putObject("$defs");
        schema.classes().values().forEach(each -> defs.set(definitions.nameOf(each), classes.definition(each)));
        schema.enums().forEach(each -> defs.set(definitions.nameOf(each), definition(each)));
        defs.setAll(definitions.writeHelpers());
        schema.patterns().forEach((text, pattern) -> {
            ObjectNode notes = document.withObjectProperty("x-linkml-patterns").putObject(text);
            Json.putIfAny(notes, "written", pattern.written().equals(text) ? null : pattern.written());
            Json.putIfAny(notes, "expanded", pattern.expanded().equals(pattern.written()) ? null : pattern.expanded());
            Json.putIfAny(notes, "python", pattern.python());
        });
        return document;
    }

    private ObjectNode definition(Range.OfEnum source) {
        ObjectNode definition = Json.documented(Json.typed("string"), source.documentation());
        if (!source.open()) {
            Json.add(definition, Json.among(source.values().keySet()), source.advice());
        }
        ObjectNode facts =
                definition.putObject("x-linkml-enum").put("name", source.name()).put("origin", source.origin());
        ObjectNode values = facts.putObject("values");
        source.values()
                .forEach((text, about) ->
                        Json.document(from(about.provenance(), values.putObject(text)), about, "annotations"));
        return from(source.documentation().provenance(), definition);
    }
}
