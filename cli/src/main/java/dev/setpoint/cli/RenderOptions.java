package dev.setpoint.cli;

import dev.setpoint.planner.Renderer;
import dev.setpoint.schema.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code render} and {@code plan} render a state with. */
final class RenderOptions {
    @Option(
            names = "--application",
            paramLabel = "PATH",
            order = 10,
            description = "The descriptions that deployments must match; they type Helm values. Repeatable.")
    List<Path> applications = new ArrayList<>();

    @Mixin
    final ClientOption client = new ClientOption();

    @Mixin
    final AgentOption agent = new AgentOption();

    Renderer.Builder renderer(InputOptions input, PathOptions search, ConfigSizeOption configSize) throws IOException {
        return renderer(search.readAll(applications), input, configSize);
    }

    Renderer.Builder renderer(List<Document> descriptions, InputOptions input, ConfigSizeOption configSize) {
        Renderer.Builder builder = Renderer.builder().limits(input.limits()).maxConfigSize(configSize.bytes);
        descriptions.forEach(builder::application);
        Optional.ofNullable(client.name).ifPresent(builder::client);
        Optional.ofNullable(agent.name).ifPresent(builder::agent);
        return builder;
    }
}
