package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.tree.Located;
import dev.setpoint.schema.spi.tree.Place;
import org.jspecify.annotations.Nullable;

/** A finding in the making: still tied to its source, and not yet cleared of secrets. */
public record Problem(
        RuleId rule,
        Severity severity,
        Place place,
        String message,
        @Nullable String hint) {

    public static Problem error(RuleId rule, Located at, String message, @Nullable String hint) {
        return new Problem(rule, Severity.ERROR, at.place(), message, hint);
    }

    public static Problem warning(RuleId rule, Located at, String message, @Nullable String hint) {
        return new Problem(rule, Severity.WARNING, at.place(), message, hint);
    }

    public Problem at(Located other) {
        return new Problem(rule, severity, other.place(), message, hint);
    }

    public Problem withSeverity(Severity other) {
        return new Problem(rule, other, place, message, hint);
    }
}
