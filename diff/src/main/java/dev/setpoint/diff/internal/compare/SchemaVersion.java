package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.FormulaReader;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.load.SchemaBundle;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** One of the two schemas. */
final class SchemaVersion {
    final SchemaModel model;
    final FormulaReader reader;
    final CompiledSchema validator;

    /** Whether it was written in LinkML, and not merely compiled from that. */
    final boolean isLinkml;

    SchemaVersion(SchemaBundle bundle, FormulaReader reader, Limits limits) {
        model = bundle.model();
        isLinkml = bundle.linkml();
        this.reader = reader;
        validator = CompiledSchema.of(model, isLinkml, limits);
    }

    /** Returns the schema of a document that is an instance of a class or definition, or a missing node. */
    JsonNode rootFor(String name) {
        JsonNode root = model.json().path("x-linkml-roots").path(name);
        return root.isMissingNode() ? model.definition(name) : model.target(root);
    }

    /** Returns the schema's own root, or a missing node. */
    JsonNode root() {
        return model.target(model.json());
    }

    /** Returns the name of a definition, or that of the class which a helper stands for. */
    String nameOf(JsonNode definition) {
        return model.nameOf(model.classOf(definition)).orElse("");
    }

    boolean accepts(JsonNode root, JsonNode data) {
        return model.nameOf(root)
                .filter(name -> !validator
                        .definition(name)
                        .validate(Document.of(JsonWriter.compact(data), "example.json"))
                        .hasErrors())
                .isPresent();
    }

    /** Returns data with its fields in the order in which some schemas declare them. */
    JsonNode inOrder(JsonNode data, List<JsonNode> schemas) {
        List<JsonNode> forms = schemas.stream()
                .flatMap(it -> model.forms(it).stream())
                .map(SchemaModel.Form::schema)
                .toList();
        if (data.isArray()) {
            List<JsonNode> items =
                    forms.stream().map(form -> form.path("items")).toList();
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(data.valueStream().map(item -> inOrder(item, items)).toList());
        }
        ObjectNode ordered = JsonNodeFactory.instance.objectNode();
        Stream.concat(
                        forms.stream().flatMap(form -> form.path("properties").propertyNames().stream()),
                        data.propertyNames().stream())
                .filter(data::has)
                .distinct()
                .forEach(name -> ordered.set(
                        name,
                        inOrder(
                                data.get(name),
                                forms.stream()
                                        .map(form -> form.path("properties").has(name)
                                                ? form.path("properties").get(name)
                                                : form.path("additionalProperties"))
                                        .toList())));
        return data.isObject() ? ordered : data;
    }

    /** Returns the source of a definition, or else that of the whole schema. */
    Provenance sourceOf(JsonNode definition) {
        return model.provenanceOf(model.classOf(definition))
                .or(() -> model.provenanceOf(model.json()))
                .orElseThrow();
    }

    /** Returns the names of the definitions that somebody wrote, which leaves out the compiler's helpers. */
    static List<String> writtenNames(SchemaModel model) {
        return model.definitions().stream()
                .filter(it -> !it.has("x-linkml-range")
                        && (!model.isLinkml() || SchemaModel.facts(it).isObject()))
                .map(it -> model.nameOf(it).orElseThrow())
                .toList();
    }

    static boolean isConcrete(JsonNode definition) {
        JsonNode facts = SchemaModel.facts(definition);
        return definition.isObject()
                && !facts.has("abstract")
                && !facts.has("mixin")
                && !definition.has("x-linkml-enum");
    }
}
