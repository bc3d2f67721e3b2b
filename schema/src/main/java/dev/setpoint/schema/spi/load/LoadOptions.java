package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.Limits;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The choices of {@link dev.setpoint.schema.SchemaLoader}. */
public record LoadOptions(
        @Nullable String rootClass,
        @Nullable Path importMap,
        boolean exactRanges,
        ClassLoader classLoader,
        Limits limits) {}
