package dev.setpoint.validator.spi.format;

import dev.setpoint.model.margo.Role;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What documents are checked against, beyond themselves. {@code Validator.Builder} describes each part. */
public record Options(
        Limits limits,
        boolean together,
        @Nullable Role role,
        @Nullable String revision,
        @Nullable String client,
        @Nullable Document device,
        List<Document> applications,
        List<Document> previous,
        @Nullable Document credentials,
        long maxConfigSize,
        @Nullable String agent,
        ArtifactPaths artifacts) {

    public static final long DEFAULT_MAX_CONFIG_SIZE = 1 << 20;

    public static final Options DEFAULT = of(Limits.DEFAULT, DEFAULT_MAX_CONFIG_SIZE);

    public Options {
        applications = List.copyOf(applications);
        previous = List.copyOf(previous);
    }

    /** Returns the options under which each document is checked on its own. */
    public static Options of(Limits limits, long maxConfigSize) {
        return new Options(
                limits,
                false,
                null,
                null,
                null,
                null,
                List.of(),
                List.of(),
                null,
                maxConfigSize,
                null,
                ArtifactPaths.NONE);
    }

    public Options withApplications(List<Document> descriptions) {
        return new Options(
                limits,
                together,
                role,
                revision,
                client,
                device,
                descriptions,
                previous,
                credentials,
                maxConfigSize,
                agent,
                artifacts);
    }

    public Options withAgent(@Nullable String name) {
        return new Options(
                limits,
                together,
                role,
                revision,
                client,
                device,
                applications,
                previous,
                credentials,
                maxConfigSize,
                name,
                artifacts);
    }
}
