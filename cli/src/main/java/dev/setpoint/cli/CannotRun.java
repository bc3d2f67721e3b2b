package dev.setpoint.cli;

import java.util.function.Supplier;

/** Ends a command with one plain message and {@link Exit#CANNOT_RUN}. */
final class CannotRun extends RuntimeException {
    private static final long serialVersionUID = 1L;

    CannotRun(String message) {
        super(message);
    }

    /** For an option's value that the library refused, in the library's words. */
    CannotRun(IllegalArgumentException refusal) {
        super(refusal.getMessage(), refusal);
    }

    /** Runs a call of the library that may refuse the value of an option. */
    static <T> T ifRefused(Supplier<T> call) {
        try {
            return call.get();
        } catch (IllegalArgumentException e) {
            throw new CannotRun(e);
        }
    }
}
