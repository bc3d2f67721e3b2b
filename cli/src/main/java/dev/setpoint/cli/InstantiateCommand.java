package dev.setpoint.cli;

import dev.setpoint.planner.margo.DeviceDeployment;
import dev.setpoint.planner.margo.FleetDeployments;
import dev.setpoint.planner.margo.FleetInstantiation;
import dev.setpoint.planner.margo.Instantiation;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "instantiate",
        description = "Make a Margo deployment for a device, or make and upgrade those of a fleet.",
        footer = {
            "  setpoint instantiate margo.yaml --device edge-01.json --values site.yaml --set sampleRate=4000",
            "  setpoint instantiate margo.yaml --device devices/ --sites sites.csv --out fleet/ --only 'line-1*'"
        })
final class InstantiateCommand extends Subcommand {
    /** Stricter than Java's own parser, which pads short groups. */
    static final class Uuids implements ITypeConverter<UUID> {
        @Override
        public UUID convert(String text) {
            if (!text.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")) {
                throw new TypeConversionException(Words.quote(text) + " is not a UUID");
            }
            return UUID.fromString(text);
        }
    }

    @Parameters(paramLabel = "DESCRIPTION", description = "An application description, or - for standard input.")
    Path description = Path.of("");

    @Option(
            names = "--device",
            required = true,
            paramLabel = "FILE",
            order = 10,
            description = "The capabilities of the device; with --out, also a folder of many.")
    Path device = Path.of("");

    @Option(
            names = "--values",
            paramLabel = "FILE",
            order = 11,
            description = "A map of parameter names to values. Repeatable; a later one wins.")
    List<Path> values = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            order = 12,
            description = "One parameter's value, which wins over the files. A list is written [a, b]. Repeatable.")
    List<String> assignments = new ArrayList<>();

    @Option(
            names = "--profile",
            paramLabel = "ID",
            order = 13,
            description = "The profile to deploy (default: the first that fits the device).")
    @Nullable
    String profile;

    @Option(
            names = "--id",
            paramLabel = "UUID",
            order = 14,
            converter = Uuids.class,
            description = "The deployment's id, which an update keeps (default: a random one).")
    @Nullable
    UUID id;

    @Option(names = "--namespace", paramLabel = "NAME", order = 15, description = "Its namespace (default: default).")
    @Nullable
    String namespace;

    @Mixin
    final ArtifactOptions artifacts = new ArtifactOptions();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            order = 20,
            description = "Write <device id>/<application id>.yaml here for each device, and upgrade those that exist.")
    @Nullable
    Path out;

    @Option(
            names = "--sites",
            paramLabel = "FILE",
            order = 21,
            description = "A CSV, TSV or YAML table of each device's values, which win over --values.")
    @Nullable
    Path sites;

    @Option(
            names = "--only",
            paramLabel = "GLOB",
            order = 22,
            description = "Only the devices whose ids match. Repeatable.")
    List<String> only = new ArrayList<>();

    @Option(names = "--check", order = 23, description = "Write nothing, and exit with 1 if a file would change.")
    boolean check;

    @Mixin
    final PathOptions search = new PathOptions(input, this::showProgress);

    InstantiateCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        if (out != null) {
            return forFleet(out);
        } else if (sites != null || !only.isEmpty() || check || Files.isDirectory(device)) {
            throw new CannotRun("a folder of devices, --sites, --only and --check need --out");
        }
        Instantiation instantiation =
                Instantiation.of(input.read(description), input.read(device)).limits(input.limits());
        for (Path file : values) {
            instantiation.values(input.read(file));
        }
        assign(instantiation::set);
        artifacts.passTo(instantiation::artifact, instantiation::artifacts);
        Optional.ofNullable(profile).ifPresent(instantiation::profile);
        Optional.ofNullable(id).ifPresent(instantiation::id);
        Optional.ofNullable(namespace).ifPresent(instantiation::namespace);

        Checked<Document> deployment = instantiation.deployment();
        deployment.value().ifPresent(made -> terminal.out().print(new String(made.bytes(), StandardCharsets.UTF_8)));
        return report(deployment.report());
    }

    private int forFleet(Path folder) throws IOException {
        if (id != null) {
            throw new CannotRun(
                    "--id does not go with --out, where each id follows from the application and the device");
        }
        FleetInstantiation fleet = FleetInstantiation.of(input.read(description), search.documents(List.of(device)))
                .limits(input.limits());
        for (Path file : values) {
            fleet.values(input.read(file));
        }
        if (sites != null) {
            fleet.sites(input.read(sites));
        }
        assign(fleet::set);
        artifacts.passTo(fleet::artifact, fleet::artifacts);
        only.forEach(glob -> CannotRun.ifRefused(() -> fleet.only(glob)));
        Optional.ofNullable(profile).ifPresent(fleet::profile);
        Optional.ofNullable(namespace).ifPresent(fleet::namespace);

        Checked<FleetDeployments> made = fleet.over(folder);
        if (report(made.report()) != Exit.OK) {
            return Exit.FINDINGS;
        }
        FleetDeployments deployments = made.orElseThrow();
        if (!check) {
            deployments.writeTo(folder);
        }
        print(deployments.devices(), folder);
        return check && deployments.hasChanges() ? Exit.FINDINGS : Exit.OK;
    }

    private void assign(BiConsumer<String, String> set) {
        for (String assignment : assignments) {
            int equals = assignment.indexOf('=');
            if (equals < 1) {
                // Not quoted: what stands there alone may be a password.
                throw new CannotRun("--set takes NAME=VALUE");
            }
            set.accept(assignment.substring(0, equals), assignment.substring(equals + 1));
        }
    }

    private void print(List<DeviceDeployment> devices, Path folder) {
        Map<DeviceDeployment.Disposition, Integer> counts = new EnumMap<>(DeviceDeployment.Disposition.class);
        for (DeviceDeployment each : devices) {
            counts.merge(each.disposition(), 1, Integer::sum);
            String file = Printable.of(folder.resolve(each.path()).toString());
            switch (each.disposition()) {
                case CREATED -> terminal.out().println((check ? "Would create " : "Created ") + file);
                case UPDATED -> terminal.out().println((check ? "Would update " : "Updated ") + file);
                case UNFIT ->
                    terminal.out()
                            .println(Printable.of(
                                    "Skipped " + each.device() + ": " + String.join("; ", each.reasons())));
                case UNCHANGED -> {}
            }
        }
        if (!quiet) {
            terminal.out()
                    .println(Words.count(devices.size(), "device") + ": "
                            + counts.getOrDefault(DeviceDeployment.Disposition.CREATED, 0) + " new, "
                            + counts.getOrDefault(DeviceDeployment.Disposition.UPDATED, 0) + " changed, "
                            + counts.getOrDefault(DeviceDeployment.Disposition.UNCHANGED, 0) + " unchanged, "
                            + counts.getOrDefault(DeviceDeployment.Disposition.UNFIT, 0) + " skipped.");
        }
    }
}
