package dev.setpoint.generator.spi.build;

import org.jspecify.annotations.Nullable;

/** Ends a goal for a reason that its user can mend, so that the message is all there is to show. */
public final class BuildFailure extends Exception {
    private static final long serialVersionUID = 1;

    public BuildFailure(@Nullable String message) {
        super(message);
    }
}
