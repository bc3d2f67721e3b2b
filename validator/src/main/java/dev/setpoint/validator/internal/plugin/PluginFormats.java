package dev.setpoint.validator.internal.plugin;

import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.batch.BuiltInFormats;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.spi.format.RoleNames;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the validator that a build's settings ask for. */
public final class PluginFormats implements BuiltInFormats {

    @Override
    public Checker checker(
            @Nullable String role,
            boolean together,
            Limits limits,
            @Nullable Long maxConfigSize,
            Map<String, Path> artifactByComponent,
            @Nullable Path pulledArtifacts) {
        Validator.Builder builder = Validator.builder().together(together).limits(limits);
        Optional.ofNullable(role).map(RoleNames::parse).ifPresent(builder::role);
        Optional.ofNullable(maxConfigSize).ifPresent(builder::maxConfigSize);
        artifactByComponent.forEach(builder::artifact);
        Optional.ofNullable(pulledArtifacts).ifPresent(builder::artifacts);
        return builder.build().checker();
    }
}
