package dev.setpoint.schema.spi.pattern;

/** The outcome of running a pattern. */
public enum Match {
    YES,
    NO,
    /** The steps or the stack ran out, so nothing is known; see {@link Patterns#overBudget}. */
    OVER_BUDGET;

    static Match of(boolean matched) {
        return matched ? YES : NO;
    }
}
