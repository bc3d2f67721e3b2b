package dev.setpoint.lsp.internal.assist;

import dev.setpoint.schema.spi.tree.Node;
import java.util.List;

/** One source of suggestions for one document. */
interface Adviser {
    /** Returns the keys that a mapping may have, whether or not it has them. */
    List<Suggestion> keys(Node mapping);

    /** Returns the values that may stand in the place of a node. */
    List<Suggestion> values(Node value);

    /** Returns the paths that a template in a value may read. */
    default List<Suggestion> templatePaths(Node value) {
        return List.of();
    }
}
