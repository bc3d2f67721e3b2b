package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Limits;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The build plugins are built before the validator, so they find the built-in formats as a service. */
public interface BuiltInFormats {
    /** The options of {@code validate} that a build can set. Null stands for the default. */
    record Choices(
            @Nullable String role,
            @Nullable String client,
            @Nullable String agent,
            boolean together,
            Limits limits,
            @Nullable String maxConfigSize,
            Map<String, Path> artifactByComponent,
            @Nullable Path pulledArtifacts) {}

    /** Throws {@link IllegalArgumentException} for a value that {@code validate} would refuse. */
    Checker checker(Choices choices);
}
