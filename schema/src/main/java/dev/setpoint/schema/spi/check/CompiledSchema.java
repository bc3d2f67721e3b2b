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
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The one implementation of {@link Schema}, with the ways in that the built-in formats need. Thread-safe. */
public final class CompiledSchema implements Schema {
    private final Prepared prepared;
    private final @Nullable String definition;
    private final boolean checksListsByItem;

    private CompiledSchema(Prepared prepared, @Nullable String definition, boolean checksListsByItem) {
        this.prepared = prepared;
        this.definition = definition;
        this.checksListsByItem = checksListsByItem;
    }

    public static CompiledSchema of(Schema schema) {
        return (CompiledSchema) schema;
    }

    /** Takes a schema that has a root {@code $ref}. */
    public static CompiledSchema of(SchemaModel model, boolean checksListsByItem, Limits limits) {
        return new CompiledSchema(Prepared.of(model, limits), null, checksListsByItem);
    }

    /** Reads nothing until the schema is first used. */
    public static CompiledSchema ofResource(Class<?> owner, String resource) {
        return new CompiledSchema(Prepared.ofResource(owner, resource), null, false);
    }

    /** Returns the same schema with another of its {@code $defs} as the root. */
    public CompiledSchema definition(String name) {
        return new CompiledSchema(prepared, name, checksListsByItem);
    }

    public SchemaModel model() {
        return prepared.model();
    }

    @Override
    public CompiledSchema withLimits(Limits limits) {
        return new CompiledSchema(prepared.withLimits(limits), definition, checksListsByItem);
    }

    @Override
    public Report validate(Document document) {
        List<Report> reports = new ArrayList<>();
        for (ParsedDocument part : ParsedDocument.partsOf(document)) {
            Findings findings = part.newFindings();
            checkDocument(TypeTags.without(part.root(), prepared.model(), root(), findings), findings);
            reports.add(findings.report());
        }
        return reports.size() == 1 ? reports.get(0) : Report.combine(reports);
    }

    @Override
    public <T> Checked<T> read(Document document, Class<T> type) {
        Findings findings = new Findings();
        Node root = TypeTags.without(ParsedDocument.onlyRoot(document, findings), prepared.model(), root(), findings);
        Set<Node> asText = checkDocument(root, findings).stream()
                .filter(Violation::keepsText)
                .map(Violation::node)
                .collect(Collectors.toSet());
        return Binder.bind(root, type, findings, asText::contains);
    }

    @Override
    public String toJsonSchema() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        model().json().properties().forEach(member -> json.set(member.getKey(), member.getValue()));
        return JsonWriter.pretty(json.put("$ref", root()));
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

    /** Returns the fields that a class or definition declares, in their order. */
    public Set<String> fields(String name) {
        return Collections.unmodifiableSet(model().fields(model().resolve(reference(name))));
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

    private List<Violation> checkDocument(Node root, Findings findings) {
        List<Violation> violations =
                new TreeCheck(prepared, root(), root, checksListsByItem && root.isList(), findings).violations();
        for (Violation violation : violations) {
            findings.add(violation.problem());
        }
        return violations;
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
