package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Place;
import org.jspecify.annotations.Nullable;

/** Ends the reading of a document at a fault that leaves no tree worth checking. It never leaves this package. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Problem problem;

    Refusal(Problem problem) {
        super(problem.message(), null, false, false);
        this.problem = problem;
    }

    Refusal(RuleId rule, Place place, String message, @Nullable String hint) {
        this(Problem.error(rule, place, message, hint));
    }

    Problem problem() {
        return problem;
    }
}
