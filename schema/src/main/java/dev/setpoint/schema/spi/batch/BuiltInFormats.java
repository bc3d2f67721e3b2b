package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Limits;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The build plugins are built before the validator, so they find the built-in formats as a service.
 */
public interface BuiltInFormats {
    /**
     * Returns the checker that {@code validate} runs with these options.
     *
     * @param maxConfigSize null for the default
     * @throws IllegalArgumentException if the role is unknown
     */
    Checker checker(
            @Nullable String role,
            boolean together,
            Limits limits,
            @Nullable Long maxConfigSize,
            Map<String, Path> artifactByComponent,
            @Nullable Path pulledArtifacts);
}
