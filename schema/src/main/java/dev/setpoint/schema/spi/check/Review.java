package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.spi.report.Problem;
import org.jspecify.annotations.Nullable;

/** A format's say on each violation of its schema. */
@FunctionalInterface
public interface Review {
    /** Returns the problem to report: the violation's own, a regraded or reworded one, or null for none. */
    @Nullable
    Problem judge(Violation violation);
}
