package dev.setpoint.schema.internal.eval;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Answers questions about a self-contained JSON Schema that need no document. Thread-safe. */
public final class Outline {
    private static final String DEFINITIONS = "#/$defs/";

    private static final List<String> BRANCHING = List.of("allOf", "anyOf", "oneOf", "dependentSchemas");
    private static final int DEEPEST_FIELD = 3;

    private final JsonNode definitions;
    // Schemas are keyed by identity, since comparing or hashing one would walk all of it.
    private final Map<JsonNode, List<Form>> forms = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<JsonNode, Set<String>> fields = Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<JsonNode, Map<String, List<String>>> nested =
            Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<JsonNode, String> names = Collections.synchronizedMap(new IdentityHashMap<>());

    /**
     * One of the schemas that may apply to a value.
     *
     * @param condition the innermost {@code if} that leads to it, or a missing node
     */
    public record Form(JsonNode schema, JsonNode condition) {}

    public Outline(JsonNode json) {
        definitions = json.path("$defs");
        for (Map.Entry<String, JsonNode> definition : definitions.properties()) {
            names.put(definition.getValue(), definition.getKey());
        }
    }

    /** Returns the reference to a definition. */
    public static String referenceTo(String name) {
        return DEFINITIONS + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
    }

    public JsonNode definitions() {
        return definitions;
    }

    /** Returns the definition that a reference names, or a missing node. */
    public JsonNode resolve(String reference) {
        return reference.startsWith(DEFINITIONS)
                ? definitions.path(URLDecoder.decode(reference.substring(DEFINITIONS.length()), StandardCharsets.UTF_8))
                : MissingNode.getInstance();
    }

    /** Returns the name of the class or definition that this schema is. */
    public Optional<String> nameOf(JsonNode schema) {
        return schema.path("x-linkml-range").stringValueOpt().or(() -> Optional.ofNullable(names.get(schema)));
    }

    /** Returns the schema and all that it leads to for the same value, whichever branches are taken. */
    public List<Form> forms(JsonNode schema) {
        return forms.computeIfAbsent(schema, key -> {
            List<Form> found = new ArrayList<>();
            addForms(key, MissingNode.getInstance(), found, Collections.newSetFromMap(new IdentityHashMap<>()));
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

    /** Returns the LinkML classes that have this one, or this one's parent, as their parent. */
    public List<Form> relatives(JsonNode schema) {
        Set<String> parents = new HashSet<>();
        nameOf(schema).ifPresent(parents::add);
        parentOf(schema).ifPresent(parents::add);
        return definitions
                .valueStream()
                .filter(other -> parentOf(other).filter(parents::contains).isPresent())
                .map(other -> new Form(other, MissingNode.getInstance()))
                .toList();
    }

    private static Optional<String> parentOf(JsonNode schema) {
        return schema.path("x-linkml-class").path("parent").stringValueOpt();
    }

    boolean hasChoiceFor(JsonNode schema, String field) {
        return forms(schema).stream()
                .flatMap(form -> forms(form.schema().path("properties").path(field)).stream())
                .anyMatch(form -> form.schema().has("enum") || form.schema().has("const"));
    }

    private void addForms(JsonNode schema, JsonNode condition, List<Form> found, Set<JsonNode> seen) {
        if (!schema.isObject() || !seen.add(schema)) {
            return;
        }
        found.add(new Form(schema, condition));
        addForms(resolve(schema.path("$ref").stringValue("")), condition, found, seen);
        for (String keyword : BRANCHING) {
            schema.path(keyword).forEach(branch -> addForms(branch, condition, found, seen));
        }
        addForms(schema.path("then"), schema.path("if"), found, seen);
        addForms(schema.path("else"), condition, found, seen);
    }

    private Map<String, List<String>> findNestedFields(JsonNode schema) {
        record Step(JsonNode schema, List<String> path) {}
        Map<String, List<String>> found = new HashMap<>();
        Set<JsonNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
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
