package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;

/**
 * What parsing one document gave.
 *
 * @param root absent if there was nothing to read, or if the parser had to stop; the last problem then says why
 * @param merged whether a merge key was carried out
 */
record Parse(Node root, List<Problem> problems, boolean merged) {
    Parse {
        problems = List.copyOf(problems);
    }

    static Parse refused(Problem cause) {
        return new Parse(Node.absent(cause.place().source()), List.of(cause), false);
    }

    boolean stopped() {
        return !root.exists() && !problems.isEmpty();
    }

    boolean isEmpty() {
        return !root.hasValue() && root.text().isEmpty() && problems.isEmpty();
    }

    Problem cause() {
        return problems.get(problems.size() - 1);
    }
}
