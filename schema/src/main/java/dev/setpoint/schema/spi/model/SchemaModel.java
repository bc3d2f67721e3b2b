package dev.setpoint.schema.spi.model;

import dev.setpoint.schema.spi.pattern.InvalidPatternException;
import dev.setpoint.schema.spi.pattern.Patterns;
import dev.setpoint.schema.spi.pattern.Term;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * A compiled schema: one JSON Schema in which every reference names an entry of the top {@code $defs}, and where its parts
 * were written. Its subschemas are told apart by identity, since two equal ones are still two. Thread-safe.
 */
public final class SchemaModel {
    /** Marks the branch of a union that lets an identifier pass, with a warning, in place of an object. */
    public static final String STAND_IN = "x-linkml-stand-in";

    private static final String DEFINITIONS = "#/$defs/";
    private static final List<String> BRANCHING = List.of("allOf", "anyOf", "oneOf", "dependentSchemas");
    private static final int DEEPEST_FIELD = 3;

    private final JsonNode json;
    private final IdentityHashMap<JsonNode, Provenance> provenances;
    private final List<JsonNode> definitions = new ArrayList<>();
    private final IdentityHashMap<JsonNode, String> names = new IdentityHashMap<>();
    private final Map<String, List<JsonNode>> heirs = new HashMap<>();
    private final boolean linkml;
    private final Map<JsonNode, List<Form>> forms = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<JsonNode, Set<String>> fields = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<JsonNode, Map<String, List<String>>> nested =
            Collections.synchronizedMap(new IdentityHashMap<>());

    /**
     * One of the schemas that may apply to a value.
     *
     * @param condition the innermost {@code if} that leads to it, or a missing node
     */
    public record Form(JsonNode schema, JsonNode condition) {}

    /** Takes a schema that nobody will change. A precompiled one has no provenances. */
    public SchemaModel(JsonNode json, IdentityHashMap<JsonNode, Provenance> provenances) {
        this.json = json;
        this.provenances = provenances;
        boolean fromLinkml = false;
        for (Map.Entry<String, JsonNode> entry : json.path("$defs").properties()) {
            JsonNode definition = entry.getValue();
            if (definition.isObject()) {
                definitions.add(definition);
                names.put(definition, entry.getKey());
                fromLinkml |= facts(definition).isObject();
                for (String parent : parentNames(definition)) {
                    heirs.computeIfAbsent(parent, name -> new ArrayList<>()).add(definition);
                }
            }
        }
        linkml = fromLinkml;
    }

    public static Set<JsonNode> newNodeSet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    public static String referenceTo(String name) {
        return DEFINITIONS + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
    }

    /** Returns what the compiler has noted of a LinkML class or enum, or a missing node. */
    public static JsonNode facts(JsonNode schema) {
        return schema.path(schema.has("x-linkml-enum") ? "x-linkml-enum" : "x-linkml-class");
    }

    /** Returns the field that is a LinkML class's key or identifier, or an empty name. */
    public static String identifierOf(JsonNode definition) {
        JsonNode facts = facts(definition);
        return facts.path(facts.has("key") ? "key" : "identifier").asString("");
    }

    /** Returns the alternatives that a union's author meant, and none for any other schema. */
    public static List<JsonNode> branches(JsonNode schema) {
        List<JsonNode> branches = new ArrayList<>(
                schema.path(schema.has("anyOf") ? "anyOf" : "oneOf").values());
        branches.removeIf(branch -> branch.has(STAND_IN));
        return branches;
    }

    public JsonNode json() {
        return json;
    }

    public boolean isLinkml() {
        return linkml;
    }

    public Optional<Provenance> provenanceOf(JsonNode schema) {
        return Optional.ofNullable(provenances.get(schema));
    }

    /** Returns what the compiler has noted of a LinkML pattern: how it is {@code written}, and what that means. */
    public JsonNode patternNotes(String pattern) {
        return json.path("x-linkml-patterns").path(pattern);
    }

    /** Returns a pattern as its author wrote it. */
    public String asWritten(String pattern) {
        return patternNotes(pattern).path("written").stringValue(pattern);
    }

    /** Returns a pattern with the meaning that the check gives it. */
    public Term.Group parsed(String pattern) throws InvalidPatternException {
        JsonNode python = patternNotes(pattern).path("python");
        return python.isString() ? Patterns.parsePython(python.stringValue()) : Patterns.parse(pattern);
    }

    /** Whether a text is the name of a LinkML class, or a CURIE or URI that ends in that name. */
    public boolean isNameOf(JsonNode definition, String text) {
        int start = Math.max(text.lastIndexOf(':'), Math.max(text.lastIndexOf('/'), text.lastIndexOf('#'))) + 1;
        return text.substring(start).equals(names.get(definition))
                || text.equals(facts(definition).path("name").stringValue(null))
                || provenanceOf(definition).map(Provenance::uri).equals(Optional.of(text));
    }

    public List<JsonNode> definitions() {
        return definitions;
    }

    /** Returns a missing node if there is no such definition, as do the other ways to one. */
    public JsonNode definition(String name) {
        return json.path("$defs").path(name);
    }

    public JsonNode resolve(String reference) {
        return reference.startsWith(DEFINITIONS)
                ? definition(URLDecoder.decode(reference.substring(DEFINITIONS.length()), StandardCharsets.UTF_8))
                : MissingNode.getInstance();
    }

    /** Returns what a schema's {@code $ref} points at. */
    public JsonNode target(JsonNode schema) {
        return resolve(schema.path("$ref").stringValue(""));
    }

    /** Returns the class whose instances a helper definition admits, and any other schema itself. */
    public JsonNode classOf(JsonNode schema) {
        return schema.path("x-linkml-range")
                .stringValueOpt()
                .map(this::definition)
                .orElse(schema);
    }

    /** Returns the key of a definition under {@code $defs}. */
    public Optional<String> nameOf(JsonNode schema) {
        return Optional.ofNullable(names.get(schema));
    }

    /** Returns a LinkML class's parent and mixins, or what a JSON Schema takes in by {@code $ref} and {@code allOf}. */
    public List<JsonNode> parents(JsonNode schema) {
        Stream<JsonNode> parents = linkml
                ? parentNames(schema).stream().map(this::definition)
                : Stream.concat(Stream.of(schema), schema.path("allOf").valueStream())
                        .map(this::target);
        return parents.filter(JsonNode::isObject).toList();
    }

    /** Returns the LinkML classes that have this one as their parent or as a mixin. */
    public List<JsonNode> heirs(JsonNode schema) {
        return heirs.getOrDefault(names.get(schema), List.of());
    }

    /** Returns the LinkML classes that have this one, or this one's parent, as their parent. */
    public List<Form> relatives(JsonNode schema) {
        List<String> parents = Stream.concat(nameOf(classOf(schema)).stream(), parentOf(schema).stream())
                .toList();
        return definitions.stream()
                .filter(other -> parentOf(other).filter(parents::contains).isPresent())
                .map(other -> new Form(other, MissingNode.getInstance()))
                .toList();
    }

    /** Returns a schema and all that apply with it, by {@code $ref} and {@code allOf}; the schema itself is last. */
    public List<JsonNode> parts(JsonNode schema) {
        List<JsonNode> parts = new ArrayList<>();
        DepthFirst walk = new DepthFirst();
        walk.run(() -> addParts(schema, newNodeSet(), parts, walk));
        return parts;
    }

    /** Steps through references, and choices between one schema and null, to the schema that says something. */
    public JsonNode unwrap(JsonNode schema) {
        Set<JsonNode> seen = newNodeSet();
        JsonNode node = schema;
        while (seen.add(node)) {
            List<JsonNode> branches = branches(node).stream()
                    .filter(branch -> !branch.path("type").asString("").equals("null"))
                    .toList();
            if (node.has("$ref")) {
                node = target(node);
            } else if (branches.size() == 1 && !node.has("type")) {
                node = branches.get(0);
            }
        }
        return node;
    }

    /** Returns the schema and all that it leads to for the same value, whichever branches are taken. */
    public List<Form> forms(JsonNode schema) {
        return forms.computeIfAbsent(schema, key -> {
            List<Form> found = new ArrayList<>();
            DepthFirst walk = new DepthFirst();
            walk.run(() -> addForms(new Form(key, MissingNode.getInstance()), found, newNodeSet(), walk));
            return found;
        });
    }

    /** Returns the fields that any form of the schema declares. */
    public Set<String> fields(JsonNode schema) {
        return fields.computeIfAbsent(schema, key -> {
            Set<String> found = new LinkedHashSet<>();
            forms(key)
                    .forEach(form ->
                            found.addAll(form.schema().path("properties").propertyNames()));
            return found;
        });
    }

    /** Returns the fields of the mappings inside this one, each with the shortest path to a mapping that has it. */
    public Map<String, List<String>> nestedFields(JsonNode schema) {
        return nested.computeIfAbsent(schema, this::findNestedFields);
    }

    private static Optional<String> parentOf(JsonNode schema) {
        return facts(schema).path("parent").stringValueOpt();
    }

    private static List<String> parentNames(JsonNode schema) {
        List<String> parents = new ArrayList<>(parentOf(schema).stream().toList());
        facts(schema).path("mixins").forEach(mixin -> parents.add(mixin.asString("")));
        return parents;
    }

    private void addParts(JsonNode schema, Set<JsonNode> seen, List<JsonNode> parts, DepthFirst walk) {
        if (schema.isObject() && seen.add(schema)) {
            walk.then(() -> addParts(target(schema), seen, parts, walk));
            schema.path("allOf").forEach(part -> walk.then(() -> addParts(part, seen, parts, walk)));
            walk.then(() -> parts.add(schema));
        }
    }

    private void addForms(Form form, List<Form> found, Set<JsonNode> seen, DepthFirst walk) {
        JsonNode schema = form.schema();
        if (!schema.isObject() || !seen.add(schema)) {
            return;
        }
        found.add(form);
        BiConsumer<JsonNode, JsonNode> follow =
                (next, condition) -> walk.then(() -> addForms(new Form(next, condition), found, seen, walk));
        follow.accept(target(schema), form.condition());
        for (String keyword : BRANCHING) {
            schema.path(keyword).forEach(branch -> follow.accept(branch, form.condition()));
        }
        follow.accept(schema.path("then"), schema.path("if"));
        follow.accept(schema.path("else"), form.condition());
    }

    private Map<String, List<String>> findNestedFields(JsonNode schema) {
        record Step(JsonNode schema, List<String> path) {}
        Map<String, List<String>> found = new HashMap<>();
        Set<JsonNode> seen = newNodeSet();
        Deque<Step> queue = new ArrayDeque<>(List.of(new Step(schema, List.of())));
        while (!queue.isEmpty()) {
            Step step = queue.remove();
            for (Form form : forms(step.schema())) {
                if (!seen.add(form.schema())) {
                    continue;
                }
                for (Map.Entry<String, JsonNode> field :
                        form.schema().path("properties").properties()) {
                    if (!step.path().isEmpty()) {
                        found.putIfAbsent(field.getKey(), step.path());
                    }
                    if (step.path().size() < DEEPEST_FIELD) {
                        List<String> path = Stream.concat(step.path().stream(), Stream.of(field.getKey()))
                                .toList();
                        queue.add(new Step(field.getValue(), path));
                    }
                }
            }
        }
        return found;
    }
}
