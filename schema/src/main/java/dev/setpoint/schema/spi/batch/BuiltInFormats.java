package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.Limits;
import org.jspecify.annotations.Nullable;

/**
 * The project's one service. The Maven plugin is built before the validator, so it finds the built-in formats through
 * {@link java.util.ServiceLoader}.
 */
public interface BuiltInFormats {
    /**
     * Returns the check that {@code validate} runs with these options.
     *
     * @param maxConfigSize null for the default
     * @throws IllegalArgumentException if the role is unknown
     */
    InputCheck check(@Nullable String role, boolean together, Limits limits, @Nullable Long maxConfigSize);
}
