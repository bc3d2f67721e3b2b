package dev.setpoint.cli;

import dev.setpoint.model.margo.Role;
import dev.setpoint.validator.Validator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What documents of the built-in formats are checked against, beyond themselves. */
final class FormatOptions {
    @Option(
            names = "--role",
            paramLabel = "ROLE",
            order = 10,
            converter = RoleCandidates.class,
            completionCandidates = RoleCandidates.class,
            description = "The device's role: ${COMPLETION-CANDIDATES}.")
    @Nullable
    Role role;

    @Option(
            names = "--device",
            paramLabel = "FILE",
            order = 11,
            description = "The capabilities of the device that deployments must fit.")
    @Nullable
    Path device;

    @Option(
            names = "--application",
            paramLabel = "PATH",
            order = 12,
            description = "The descriptions that deployments must match. Repeatable.")
    List<Path> applications = new ArrayList<>();

    @Option(
            names = "--previous",
            paramLabel = "PATH",
            order = 13,
            description = "The deployments now installed, for immutable parameters. Repeatable.")
    List<Path> previous = new ArrayList<>();

    @Option(
            names = "--credentials",
            paramLabel = "FILE",
            order = 14,
            description = "The registry credentials that must cover each link.")
    @Nullable
    Path credentials;

    @Option(
            names = "--revision",
            paramLabel = "NAME",
            order = 15,
            description = "Judge Margo documents by this revision: pr1, rc2 or rc3.")
    @Nullable
    String revision;

    @Option(
            names = "--together",
            order = 16,
            description = "The paths are one set: check each document against those it refers to.")
    boolean together;

    @Mixin
    final ClientOption client = new ClientOption();

    @Mixin
    final AgentOption agent = new AgentOption();

    @Mixin
    final ArtifactOptions artifacts = new ArtifactOptions();

    /** Whether an option is given that a schema of the user's own has no use for. */
    boolean isAnyGiven() {
        return role != null
                || device != null
                || !applications.isEmpty()
                || !previous.isEmpty()
                || credentials != null
                || revision != null
                || client.name != null
                || agent.name != null
                || artifacts.isAnyGiven();
    }

    Validator.Builder validator(InputOptions input, PathOptions search, ConfigSizeOption configSize)
            throws IOException {
        Validator.Builder builder =
                Validator.builder().limits(input.limits()).together(together).maxConfigSize(configSize.bytes);
        Optional.ofNullable(role).ifPresent(builder::role);
        Optional.ofNullable(revision).ifPresent(builder::revision);
        Optional.ofNullable(client.name).ifPresent(builder::client);
        Optional.ofNullable(agent.name).ifPresent(builder::agent);
        if (device != null) {
            builder.device(input.read(device));
        }
        search.readAll(applications).forEach(builder::application);
        search.readAll(previous).forEach(builder::previous);
        if (credentials != null) {
            builder.credentials(input.read(credentials));
        }
        artifacts.passTo(builder::artifact, builder::artifacts);
        return builder;
    }
}
