package dev.setpoint.schema.internal.eval;

/** An evaluation used up {@link dev.setpoint.schema.Limits#maxCheckSteps()}. */
public final class TooManyStepsException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooManyStepsException() {
        super(null, null, false, false);
    }
}
