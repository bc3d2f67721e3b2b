package dev.setpoint.validator.internal.plugin;

import dev.setpoint.schema.Checker;
import dev.setpoint.schema.spi.batch.BuiltInFormats;
import dev.setpoint.schema.spi.batch.Sizes;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.spi.format.RoleNames;
import java.util.Optional;

/** Makes the validator that a build's settings ask for. */
public final class PluginFormats implements BuiltInFormats {

    @Override
    public Checker checker(Choices choices) {
        Validator.Builder builder =
                Validator.builder().together(choices.together()).limits(choices.limits());
        Optional.ofNullable(choices.role()).map(RoleNames::parse).ifPresent(builder::role);
        Optional.ofNullable(choices.client()).ifPresent(builder::client);
        Optional.ofNullable(choices.agent()).ifPresent(builder::agent);
        Optional.ofNullable(choices.maxConfigSize()).map(Sizes::parse).ifPresent(builder::maxConfigSize);
        choices.artifactByComponent().forEach(builder::artifact);
        Optional.ofNullable(choices.pulledArtifacts()).ifPresent(builder::artifacts);
        return builder.build().checker();
    }
}
