package dev.setpoint.schema.internal.eval;

import dev.setpoint.schema.spi.tree.Node;
import java.util.List;

/**
 * What one evaluation found.
 *
 * @param sensitive the values that any branch, chosen or not, marks as secret
 */
public record Evaluation(List<Remark> remarks, List<Node> sensitive) {}
