package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.spi.model.Layout;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The mapping that a misplaced field belongs in: the one at {@code path} below {@code base}, written or not. */
record RightfulParent(Node base, List<String> path) {
    private static final int LEVELS_UP = 3;

    /** Looks in the mappings above the stray's own, then below it, then beside it, for one that lacks the field. */
    static Optional<RightfulParent> of(Node stray, Layout layout) {
        String field = stray.name();
        Node object = stray.parent();
        List<RightfulParent> homes = new ArrayList<>();
        Node above = enclosing(object);
        for (int level = 0; level < LEVELS_UP && above.exists(); level++, above = enclosing(above)) {
            if (layout.declares(above, field)) {
                homes.add(new RightfulParent(above, List.of()));
            }
        }
        for (Node base : List.of(object, enclosing(object))) {
            for (SchemaModel.Form form : layout.formsAt(base)) {
                List<String> path = layout.model().nestedFields(form.schema()).get(field);
                if (path != null) {
                    homes.add(new RightfulParent(base, path));
                }
            }
        }
        return homes.stream()
                .filter(home -> !home.node().has(field) && !home.node().equals(object))
                .min(Comparator.comparing(home -> !home.needs(field, layout)));
    }

    /** Notes that the field's absence here, or that of the mapping that would hold it, needs no finding of its own. */
    void explainGap(String field, Violations found) {
        Node node = base;
        for (String step : path) {
            if (!node.get(step).hasValue()) {
                found.explainGap(node, step);
                return;
            }
            node = node.get(step);
        }
        found.explainGap(node, field);
    }

    /** Returns words that follow "it belongs". */
    String describe(Node from) {
        if (path.isEmpty()) {
            Node child = from;
            while (!child.parent().equals(base)) {
                child = child.parent();
            }
            return "further out, beside " + Words.quote(child.name());
        }
        return (base.equals(from) ? "further in, under " : "under ") + Words.quote(String.join(".", path));
    }

    private boolean needs(String field, Layout layout) {
        return node().exists() ? layout.requires(node(), field) : layout.requires(base, path.get(0));
    }

    private Node node() {
        return base.at(path.toArray(String[]::new));
    }

    private static Node enclosing(Node node) {
        Node parent = node.parent();
        return parent.isList() ? enclosing(parent) : parent;
    }
}
