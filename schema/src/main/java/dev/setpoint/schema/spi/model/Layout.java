package dev.setpoint.schema.spi.model;

import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** The schemas that could apply at each place of one document, whichever branches were in fact taken. */
public final class Layout {
    private final SchemaModel model;
    private final String root;
    private final Node tree;
    private final boolean itemByItem;
    private final Map<Node, List<SchemaModel.Form>> known = new HashMap<>();
    private final IdentityHashMap<JsonNode, Set<String>> required = new IdentityHashMap<>();

    public Layout(SchemaModel model, String root, Node tree, boolean itemByItem) {
        this.model = model;
        this.root = root;
        this.tree = tree;
        this.itemByItem = itemByItem;
    }

    public SchemaModel model() {
        return model;
    }

    /** Returns the forms of a node; one outside the tree that is being checked has none. */
    public List<SchemaModel.Form> formsAt(Node node) {
        List<SchemaModel.Form> forms = known.get(node);
        if (forms == null) {
            forms = find(node);
            known.put(node, forms);
        }
        return forms;
    }

    public boolean declares(Node object, String field) {
        return formsAt(object).stream()
                .anyMatch(form -> form.schema().path("properties").has(field));
    }

    public boolean requires(Node object, String field) {
        return formsAt(object).stream()
                .anyMatch(form -> required.computeIfAbsent(form.schema(), Layout::requiredBy)
                        .contains(field));
    }

    private static Set<String> requiredBy(JsonNode schema) {
        return schema.path("required")
                .valueStream()
                .map(name -> name.asString(""))
                .collect(Collectors.toSet());
    }

    private List<SchemaModel.Form> find(Node node) {
        if (!node.exists()) {
            return List.of();
        }
        if (tree.equals(itemByItem ? node.parent() : node)) {
            return model.forms(model.resolve(root));
        }
        List<SchemaModel.Form> forms = new ArrayList<>();
        Set<JsonNode> seen = SchemaModel.newNodeSet();
        for (SchemaModel.Form outer : formsAt(node.parent())) {
            for (JsonNode schema : childSchemas(outer.schema(), node)) {
                for (SchemaModel.Form form : model.forms(schema)) {
                    if (seen.add(form.schema())) {
                        forms.add(
                                form.condition().isMissingNode()
                                        ? new SchemaModel.Form(form.schema(), outer.condition())
                                        : form);
                    }
                }
            }
        }
        return forms;
    }

    /** Returns what one schema of a mapping or list says of a child. Patterns and positions are not told apart. */
    public static List<JsonNode> childSchemas(JsonNode schema, Node child) {
        boolean isItem = child.parent().isList();
        JsonNode declared = schema.path("properties").path(child.name());
        if (!isItem && !declared.isMissingNode()) {
            return List.of(declared);
        }
        List<JsonNode> schemas = new ArrayList<>();
        schema.path(isItem ? "prefixItems" : "patternProperties").forEach(schemas::add);
        schemas.add(schema.path(isItem ? "items" : "additionalProperties"));
        return schemas;
    }
}
