package dev.setpoint.cli;

import dev.setpoint.planner.margo.Bundle;
import dev.setpoint.planner.margo.Bundler;
import dev.setpoint.planner.margo.DeviceBundles;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bundle",
        description = "Publish Margo deployments as a state manifest and an archive.",
        footer = "  setpoint bundle line-3/ --previous v1/manifest.json --out v2")
final class BundleCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A file, a folder, or - for standard input.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            order = 10,
            description = "Where to write manifest.json, bundle.tar.gz and deployments/.")
    Path out = Path.of("");

    @Option(
            names = "--previous",
            paramLabel = "MANIFEST",
            order = 11,
            description = "The manifest published last; the new version is one higher. Without it, the version is 1.")
    @Nullable
    Path previous;

    @Option(
            names = "--url-prefix",
            paramLabel = "PREFIX",
            order = 12,
            description =
                    "What the manifest's URLs start with (default: /api/v1). {device} stands for the device's id.")
    @Nullable
    String urlPrefix;

    @Option(
            names = "--allow-empty",
            order = 13,
            description = "Accept paths that hold no deployment. Such a bundle removes every workload.")
    boolean allowEmpty;

    @Option(
            names = "--per-device",
            order = 14,
            description = "Keep one bundle in DIR/<device id>/ for each device or gateway, each with its own version.")
    boolean perDevice;

    @Mixin
    final PathOptions search = new PathOptions(input, this::showProgress);

    BundleCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Bundler.Builder bundler = Bundler.builder().limits(input.limits()).allowEmpty(allowEmpty);
        if (previous != null) {
            bundler.previous(input.read(previous));
        }
        if (urlPrefix != null) {
            bundler.urlPrefix(urlPrefix);
        }
        if (perDevice) {
            if (previous != null) {
                throw new CannotRun(
                        "--previous does not go with --per-device, which takes each version from the bundle in --out");
            }
            return writeEach(CannotRun.ifRefused(bundler::build).bundlePerDevice(search.documents(paths), out));
        }
        Checked<Bundle> made = CannotRun.ifRefused(bundler::build).bundle(search.documents(paths));
        int status = report(made.report());
        if (status == Exit.OK) {
            write(made.orElseThrow());
        }
        return status;
    }

    private void write(Bundle bundle) throws IOException {
        Path manifest = out.resolve("manifest.json");
        boolean restarts = previous == null
                && Files.isRegularFile(manifest)
                && !Arrays.equals(
                        Files.readAllBytes(manifest), bundle.manifest().bytes());
        bundle.writeTo(out);
        terminal.out().println("Wrote " + bundle + " to " + Printable.of(out.toString()) + ".");
        if (restarts) {
            note("a device that has the manifest just replaced will refuse version 1; --previous raises the version");
        }
    }

    private int writeEach(Checked<DeviceBundles> made) throws IOException {
        int status = report(made.report());
        if (status == Exit.OK) {
            made.orElseThrow().writeTo(out);
            Map<String, Bundle> bundles = made.orElseThrow().bundles();
            List<String> changed = made.orElseThrow().changed();
            for (String client : changed) {
                terminal.out()
                        .println("Wrote " + bundles.get(client) + " to "
                                + Printable.of(out.resolve(client).toString()) + ".");
            }
            if (!quiet) {
                terminal.out()
                        .println(Words.count(bundles.size(), "bundle") + ": " + changed.size() + " written, "
                                + (bundles.size() - changed.size()) + " unchanged.");
            }
        }
        return status;
    }
}
