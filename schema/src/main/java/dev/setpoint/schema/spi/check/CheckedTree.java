package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.spi.tree.Node;
import java.util.Set;

/**
 * A document's data as its schema saw it.
 *
 * @param data absent if it could not be checked; for a table, the typed rows
 * @param root the reference that it, or each of its items, was checked against
 * @param keptAsText the plain scalars that are to be taken as their written text
 */
public record CheckedTree(Node data, String root, Set<Node> keptAsText) {}
