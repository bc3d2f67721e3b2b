package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.internal.eval.Outline;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** The schemas that could apply at each place of one document, whichever branches were in fact taken. */
final class Layout {
    private final Outline outline;
    private final String root;
    private final Node tree;
    private final boolean itemByItem;
    private final Map<Node, List<Outline.Form>> known = new HashMap<>();

    Layout(Outline outline, String root, Node tree, boolean itemByItem) {
        this.outline = outline;
        this.root = root;
        this.tree = tree;
        this.itemByItem = itemByItem;
    }

    Outline outline() {
        return outline;
    }

    /** Returns the forms of a node; one outside the tree that is being checked has none. */
    List<Outline.Form> formsAt(Node node) {
        List<Outline.Form> forms = known.get(node);
        if (forms == null) {
            forms = find(node);
            known.put(node, forms);
        }
        return forms;
    }

    boolean declares(Node object, String field) {
        return formsAt(object).stream()
                .anyMatch(form -> form.schema().path("properties").has(field));
    }

    boolean requires(Node object, String field) {
        return formsAt(object).stream()
                .anyMatch(form -> Phrases.texts(form.schema().path("required")).contains(field));
    }

    private List<Outline.Form> find(Node node) {
        if (!node.exists()) {
            return List.of();
        }
        if (tree.equals(itemByItem ? node.parent() : node)) {
            return outline.forms(outline.resolve(root));
        }
        List<Outline.Form> forms = new ArrayList<>();
        Set<JsonNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Outline.Form outer : formsAt(node.parent())) {
            for (JsonNode schema : childSchemas(outer.schema(), node)) {
                for (Outline.Form form : outline.forms(schema)) {
                    if (seen.add(form.schema())) {
                        forms.add(
                                form.condition().isMissingNode()
                                        ? new Outline.Form(form.schema(), outer.condition())
                                        : form);
                    }
                }
            }
        }
        return forms;
    }

    private static List<JsonNode> childSchemas(JsonNode schema, Node child) {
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
