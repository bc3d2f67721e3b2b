package dev.setpoint.cli;

import dev.setpoint.planner.margo.Bundle;
import dev.setpoint.planner.margo.BundleVerifier;
import dev.setpoint.schema.Checked;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Check that a bundle is exactly what its manifest says.",
        footer = "  setpoint verify v2 --previous v1/manifest.json")
final class VerifyCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "A folder that `bundle` wrote.")
    Path folder = Path.of("");

    @Option(
            names = "--previous",
            paramLabel = "MANIFEST",
            order = 10,
            description = "The manifest published before; a changed one must have a higher version.")
    @Nullable
    Path previous;

    @Option(
            names = "--max-bundle-size",
            paramLabel = "SIZE",
            order = 105,
            converter = SizeConverter.class,
            description = "The most bytes of the archive, packed or unpacked (default: 128MiB).")
    long maxBundleSize = BundleVerifier.DEFAULT_MAX_BUNDLE_SIZE;

    VerifyCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        BundleVerifier.Builder verifier =
                BundleVerifier.builder().limits(input.limits()).maxBundleSize(maxBundleSize);
        if (previous != null) {
            verifier.previous(input.read(previous));
        }
        Checked<Bundle> verified = verifier.build().verify(folder);
        verified.value().ifPresent(bundle -> terminal.out().println("Verified " + bundle + "."));
        return report(verified.report());
    }
}
