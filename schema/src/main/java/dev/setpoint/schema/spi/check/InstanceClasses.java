package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Works out which LinkML classes an object may be an instance of. Not thread-safe. */
final class InstanceClasses {
    private final SchemaModel model;
    private final IdentityHashMap<JsonNode, List<JsonNode>> admitted = new IdentityHashMap<>();

    InstanceClasses(SchemaModel model) {
        this.model = model;
    }

    /**
     * Returns the class that the object's designator names. Without one, it is each class that the schema admits and that
     * has all the object's fields; a faulty object may be any that the schema admits.
     */
    List<JsonNode> of(Node object, JsonNode schema) {
        List<JsonNode> classes = admitted.computeIfAbsent(schema, this::admittedBy);
        if (classes.size() <= 1) {
            return classes;
        }
        List<JsonNode> designated =
                classes.stream().filter(each -> isDesignated(each, object)).toList();
        if (!designated.isEmpty()) {
            // A list of designators names the ancestors too.
            return mostSpecific(designated);
        }
        List<JsonNode> fitting = classes.stream()
                .filter(each -> object.members().stream()
                        .allMatch(member -> each.path("properties").has(member.name())))
                .toList();
        return fitting.isEmpty() ? classes : fitting;
    }

    /** Returns the classes that are no ancestor of another among them. */
    List<JsonNode> mostSpecific(List<JsonNode> definitions) {
        Set<JsonNode> general = SchemaModel.newNodeSet();
        definitions.forEach(each -> general.addAll(ancestors(each)));
        return definitions.stream().filter(each -> !general.contains(each)).toList();
    }

    /** Returns the parents and mixins of a class, theirs and so on. */
    Set<JsonNode> ancestors(JsonNode definition) {
        Set<JsonNode> ancestors = SchemaModel.newNodeSet();
        Deque<JsonNode> pending = new ArrayDeque<>(model.parents(definition));
        while (!pending.isEmpty()) {
            JsonNode next = pending.remove();
            if (ancestors.add(next)) {
                pending.addAll(model.parents(next));
            }
        }
        return ancestors;
    }

    private List<JsonNode> admittedBy(JsonNode schema) {
        Set<JsonNode> seen = SchemaModel.newNodeSet();
        return model.forms(schema).stream()
                .map(form -> model.classOf(form.schema()))
                .filter(each -> each.has("x-linkml-class") && each.has("properties") && seen.add(each))
                .toList();
    }

    private static boolean isDesignated(JsonNode definition, Node object) {
        JsonNode facts = SchemaModel.facts(definition);
        Node designator = object.get(facts.path("designator").asString(""));
        List<Node> written = designator.isList() ? designator.items() : List.of(designator);
        return facts.path("designatorValues")
                .valueStream()
                .anyMatch(value -> written.stream().anyMatch(name -> name.text().equals(value.asString(""))));
    }
}
