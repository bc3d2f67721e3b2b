package dev.setpoint.lsp.internal.assist;

import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.model.Layout;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The schemas that apply at each place of an unfinished document, less the branches that what is written rules out. */
final class Shapes {
    private final SchemaModel model;
    private final CompiledSchema compiled;
    private final Map<Node, List<Shape>> known = new HashMap<>();

    /** A schema is not certain while another branch may yet be taken in its place. */
    record Shape(JsonNode schema, boolean certain) {}

    Shapes(CompiledSchema compiled) {
        this.model = compiled.model();
        this.compiled = compiled;
    }

    SchemaModel model() {
        return model;
    }

    List<Shape> at(Node node) {
        List<Shape> shapes = known.get(node);
        if (shapes == null) {
            shapes = find(node);
            known.put(node, shapes);
        }
        return shapes;
    }

    Stream<JsonNode> schemasAt(Node node) {
        return at(node).stream().map(Shape::schema);
    }

    private List<Shape> find(Node node) {
        List<Shape> shapes = new ArrayList<>();
        Set<JsonNode> seen = SchemaModel.newNodeSet();
        Node parent = node.parent();
        // A LinkML document may be a list of instances.
        if (!parent.exists()
                || (model.isLinkml() && parent.isList() && !parent.parent().exists())) {
            add(compiled.rootSchemaOf(node), node, true, shapes, seen);
            return shapes;
        }
        for (Shape outer : at(parent)) {
            List<JsonNode> schemas = Layout.childSchemas(outer.schema, node);
            schemas.forEach(schema -> add(schema, node, outer.certain && schemas.size() == 1, shapes, seen));
        }
        return shapes;
    }

    private void add(JsonNode schema, Node node, boolean certain, List<Shape> shapes, Set<JsonNode> seen) {
        if (!schema.isObject() || !seen.add(schema)) {
            return;
        }
        shapes.add(new Shape(schema, certain));
        add(model.target(schema), node, certain, shapes, seen);
        schema.path("allOf").forEach(part -> add(part, node, certain, shapes, seen));
        schema.path("dependentSchemas").forEachEntry((key, part) -> {
            if (node.has(key)) {
                add(part, node, certain, shapes, seen);
            }
        });
        if (schema.has("if")) {
            add(
                    schema.path(new Fit(model, true).test(schema.path("if"), node) ? "then" : "else"),
                    node,
                    certain,
                    shapes,
                    seen);
        }
        List<JsonNode> branches = SchemaModel.branches(schema).stream()
                .filter(branch -> !branch.path("type").asString("").equals("null"))
                .toList();
        List<JsonNode> fitting = branches.stream()
                .filter(branch -> new Fit(model, false).test(branch, node))
                .toList();
        List<JsonNode> open = fitting.isEmpty() ? branches : fitting;
        open.forEach(branch -> add(branch, node, certain && open.size() == 1, shapes, seen));
        if (branches.isEmpty() && shapes.stream().noneMatch(shape -> shape.schema.has("x-linkml-class"))) {
            // Until a designator names a subclass, the range's own slots are the ones to offer.
            add(model.classOf(schema), node, false, shapes, seen);
        }
    }
}
