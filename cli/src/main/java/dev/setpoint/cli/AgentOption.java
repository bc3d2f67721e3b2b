package dev.setpoint.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** For Ankaios manifests that are applied with an agent's name. */
final class AgentOption {
    @Option(
            names = "--agent",
            paramLabel = "NAME",
            order = 18,
            description = "Put every Ankaios workload on this agent, as ank apply --agent does.")
    @Nullable
    String name;
}
