package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The one implementation of {@link Schema}, with the ways in that the built-in formats need. Thread-safe. */
public final class CompiledSchema implements Schema {
    private final Prepared prepared;
    private final @Nullable String definition;
    private final boolean checksListsByItem;
    private final @Nullable ClassFromName byName;

    private CompiledSchema(
            Prepared prepared, @Nullable String definition, boolean checksListsByItem, @Nullable ClassFromName byName) {
        this.byName = byName;
        this.prepared = prepared;
        this.definition = definition;
        this.checksListsByItem = checksListsByItem;
    }

    public static CompiledSchema of(Schema schema) {
        return (CompiledSchema) schema;
    }

    /** Takes a schema that has a root {@code $ref}. */
    public static CompiledSchema of(SchemaModel model, boolean checksListsByItem, Limits limits) {
        return new CompiledSchema(Prepared.of(model, limits), null, checksListsByItem, null);
    }

    /** Reads nothing until the schema is first used. */
    public static CompiledSchema ofResource(Class<?> owner, String resource) {
        return new CompiledSchema(Prepared.ofResource(owner, resource), null, false, null);
    }

    /** Returns the same schema with another of its {@code $defs} as the root. */
    public CompiledSchema definition(String name) {
        return new CompiledSchema(prepared, name, checksListsByItem, null);
    }

    /** Returns the same schema with the class of each document taken from its name. It must have been compiled for that. */
    public CompiledSchema withClassFromName(boolean rootWasNamed) {
        return new CompiledSchema(prepared, null, checksListsByItem, new ClassFromName(model(), rootWasNamed));
    }

    public SchemaModel model() {
        return prepared.model();
    }

    @Override
    public CompiledSchema withLimits(Limits limits) {
        return new CompiledSchema(prepared.withLimits(limits), definition, checksListsByItem, byName);
    }

    @Override
    public Report validate(Document document) {
        List<Report> reports = new ArrayList<>();
        for (ParsedDocument part : ParsedDocument.partsOf(document)) {
            Findings findings = part.newFindings();
            checkDocument(part, findings);
            reports.add(findings.report());
        }
        return reports.size() == 1 ? reports.get(0) : Report.combine(reports);
    }

    @Override
    public <T> Checked<T> read(Document document, Class<T> type) {
        Findings findings = new Findings();
        ParsedDocument.onlyRoot(document, findings);
        CheckedTree checked = checkDocument(ParsedDocument.partsOf(document).get(0), findings);
        return Binder.bind(checked.data(), type, findings, checked.keptAsText()::contains);
    }

    @Override
    public String toJsonSchema() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        model().json().properties().forEach(member -> json.set(member.getKey(), member.getValue()));
        json.remove("x-linkml-roots");
        return JsonWriter.pretty(byName != null ? json : json.put("$ref", root()));
    }

    /** Checks any subtree. A node that is absent, or a scalar that already has an error, gets no finding. */
    public void check(Node node, Findings findings) {
        for (Violation violation : violations(node, findings)) {
            findings.add(violation.problem());
        }
    }

    public void check(Node node, Findings findings, Review review) {
        for (Violation violation : violations(node, findings)) {
            Problem problem = review.judge(violation);
            if (problem != null) {
                findings.add(problem);
            }
        }
    }

    /** Returns what {@link #check} would report. It adds nothing to the findings, but does conceal sensitive values. */
    public List<Violation> violations(Node node, Findings findings) {
        return new TreeCheck(prepared, root(), node, false, findings).violations();
    }

    /** Returns the values of a LinkML enum in their order, each with its annotations. */
    public Map<String, Map<String, JsonNode>> enumValues(String name) {
        Map<String, Map<String, JsonNode>> values = new LinkedHashMap<>();
        JsonNode declared =
                model().resolve(reference(name)).path("x-linkml-enum").path("values");
        for (Map.Entry<String, JsonNode> value : declared.properties()) {
            Map<String, JsonNode> annotations = new LinkedHashMap<>();
            value.getValue()
                    .path("annotations")
                    .properties()
                    .forEach(annotation -> annotations.put(annotation.getKey(), annotation.getValue()));
            values.put(value.getKey(), annotations);
        }
        return values;
    }

    /** Checks a whole document against its class. The problems of reading it are the caller's to add. */
    public CheckedTree checkDocument(ParsedDocument document, Findings findings) {
        Node data = document.root();
        Optional<String> root = !data.exists()
                ? Optional.empty()
                : byName == null ? Optional.of(root()) : byName.rootOf(data.source(), findings);
        if (root.isEmpty()) {
            return new CheckedTree(Node.absent(data.source()), "", Set.of());
        }
        if (document.isTable()) {
            return new CheckedTree(new TableCheck(prepared, root.get(), findings).check(data), root.get(), Set.of());
        }
        data = TypeTags.without(data, model(), root.get(), findings);
        Set<Node> keptAsText = new HashSet<>();
        for (Violation violation :
                new TreeCheck(prepared, root.get(), data, checksListsByItem && data.isList(), findings).violations()) {
            findings.add(violation.problem());
            if (violation.keepsText()) {
                keptAsText.add(violation.node());
            }
        }
        return new CheckedTree(data, root.get(), keptAsText);
    }

    /** Returns the schema of a document, or a missing node if each document has its own. */
    public JsonNode rootSchema() {
        return byName != null ? model().target(model().json()) : model().resolve(root());
    }

    /** Returns the schema of one document, whose name may choose it, or a missing node. */
    public JsonNode rootSchemaOf(Node document) {
        return byName == null
                ? rootSchema()
                : model().resolve(
                                byName.rootOf(document.source(), new Findings()).orElse(""));
    }

    /** Returns the reference to the definition that documents are checked against. */
    public String root() {
        if (definition != null) {
            return reference(definition);
        }
        JsonNode root = model().json().path("$ref");
        if (!root.isString()) {
            throw new IllegalStateException("the schema has no root class, so a definition must be named");
        }
        return root.stringValue();
    }

    private String reference(String name) {
        if (model().definition(name).isMissingNode()) {
            throw new IllegalArgumentException("the schema has no definition " + Words.quote(name));
        }
        return SchemaModel.referenceTo(name);
    }
}
