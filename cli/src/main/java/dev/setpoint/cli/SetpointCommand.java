package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.ShippedText;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

@Command(
        name = "setpoint",
        description = "Checks, renders and compares the desired state of edge workloads.",
        versionProvider = SetpointCommand.class,
        synopsisSubcommandLabel = "COMMAND",
        commandListHeading = "%nCommands:%n",
        footer = {
            "%nExample:",
            "  setpoint validate fleet/ --role standalone-cluster",
            "%nExit status: 0 when all is well, 1 when the input has errors, 2 when the command could not run."
        })
final class SetpointCommand implements IVersionProvider {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    static String version() {
        return ShippedText.text("version.txt").strip();
    }

    @Override
    public String[] getVersion() {
        return new String[] {"setpoint " + version()};
    }
}
