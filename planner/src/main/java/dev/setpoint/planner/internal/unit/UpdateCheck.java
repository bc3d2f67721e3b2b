package dev.setpoint.planner.internal.unit;

import dev.setpoint.schema.spi.report.Findings;
import java.util.List;

/** Says which changes to a unit its consumer will not make in place. */
@FunctionalInterface
public interface UpdateCheck {
    UpdateCheck NONE = (before, differences, findings) -> {};

    /** Warns in the document of the new unit. There is at least one difference. */
    void check(UnitTree before, List<Difference> differences, Findings findings);
}
