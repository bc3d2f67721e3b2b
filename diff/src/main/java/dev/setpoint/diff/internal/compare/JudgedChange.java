package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.report.BreakKind;
import dev.setpoint.diff.report.SchemaChange;
import dev.setpoint.schema.Span;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A change whose breaks are settled. */
public record JudgedChange(
        String rule,
        Set<BreakKind> breaks,
        boolean certain,
        String message,
        String hint,
        String file,
        Span span,
        Optional<Example> example)
        implements SchemaChange {
    public JudgedChange {
        breaks = Collections.unmodifiableSet(new TreeSet<>(breaks));
    }
}
