package dev.setpoint.validator.spi.engine;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.batch.BuiltInFormats;
import dev.setpoint.schema.spi.batch.InputCheck;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.RoleNames;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers the engine to the Maven plugin. */
public final class EngineProvider implements BuiltInFormats {
    @Override
    public InputCheck check(@Nullable String role, boolean together, Limits limits, @Nullable Long maxConfigSize) {
        return new Engine(new Options(
                limits,
                together,
                role == null ? null : RoleNames.parse(role),
                null,
                null,
                List.of(),
                List.of(),
                null,
                maxConfigSize == null ? Options.DEFAULT_MAX_CONFIG_SIZE : maxConfigSize));
    }
}
