package dev.setpoint.cli;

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
}
