package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.Root;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Finds the way around one compiled schema, in which every reference names an entry of the top {@code $defs}. */
final class SchemaTree {
    private final Root root;
    private final IdentityHashMap<JsonNode, String> names = new IdentityHashMap<>();
    private final List<JsonNode> definitions = new ArrayList<>();
    private final Set<String> inherited = new HashSet<>();
    private final boolean linkml;

    SchemaTree(Root root) {
        this.root = root;
        root.tree().path("$defs").properties().forEach(entry -> {
            if (entry.getValue().isObject()) {
                names.put(entry.getValue(), entry.getKey());
                definitions.add(entry.getValue());
            }
        });
        linkml = definitions.stream().anyMatch(node -> node.has("x-linkml-class") || node.has("x-linkml-enum"));
        definitions.forEach(node -> inherited.addAll(parentNames(node)));
    }

    @SuppressWarnings("ReferenceEquality") // Two equal subschemas are still two definitions.
    static boolean isSame(JsonNode one, JsonNode other) {
        return one == other;
    }

    static Set<JsonNode> newNodeSet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    /** Returns the names of a LinkML class's parent and mixins. */
    static List<String> parentNames(JsonNode node) {
        JsonNode facts = node.path("x-linkml-class");
        return Stream.concat(
                        Stream.of(facts.path("parent")), facts.path("mixins").valueStream())
                .filter(JsonNode::isString)
                .map(JsonNode::asString)
                .toList();
    }

    JsonNode root() {
        return root.tree();
    }

    boolean isLinkml() {
        return linkml;
    }

    List<JsonNode> definitions() {
        return definitions;
    }

    JsonNode definition(String name) {
        return root.tree().path("$defs").path(name);
    }

    Optional<String> nameOf(JsonNode node) {
        return Optional.ofNullable(names.get(node));
    }

    boolean isInherited(JsonNode node) {
        return nameOf(node).filter(inherited::contains).isPresent();
    }

    JsonNode target(JsonNode node) {
        return root.target(node);
    }

    /** Returns a schema and all that apply with it, by {@code $ref} and {@code allOf}; the schema itself is last. */
    List<JsonNode> parts(JsonNode node) {
        List<JsonNode> parts = new ArrayList<>();
        addParts(node, newNodeSet(), parts);
        return parts;
    }

    /** Steps through references, and choices between one schema and null, to the schema that says something. */
    JsonNode unwrap(JsonNode schema) {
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

    static List<JsonNode> branches(JsonNode node) {
        return node.path(node.has("anyOf") ? "anyOf" : "oneOf").valueStream().toList();
    }

    private void addParts(JsonNode node, Set<JsonNode> seen, List<JsonNode> parts) {
        if (node.isObject() && seen.add(node)) {
            addParts(target(node), seen, parts);
            node.path("allOf").forEach(part -> addParts(part, seen, parts));
            parts.add(node);
        }
    }
}
