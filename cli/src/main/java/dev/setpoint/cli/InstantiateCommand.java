package dev.setpoint.cli;

import dev.setpoint.planner.margo.Instantiation;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.report.Words;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "instantiate",
        description = "Make a Margo deployment from a description, a device and the site's values.",
        footer = "  setpoint instantiate margo.yaml --device edge-01.json --values site.yaml --set sampleRate=4000")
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
            description = "The capabilities of the device.")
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
            description = "One parameter's value, which wins over --values. A list is written [a, b]. Repeatable.")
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

    InstantiateCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Instantiation instantiation =
                Instantiation.of(input.read(description), input.read(device)).limits(input.limits());
        for (Path file : values) {
            instantiation.values(input.read(file));
        }
        for (String assignment : assignments) {
            int equals = assignment.indexOf('=');
            if (equals < 1) {
                // Not quoted: what stands there alone may be a password.
                throw new CannotRun("--set takes NAME=VALUE");
            }
            instantiation.set(assignment.substring(0, equals), assignment.substring(equals + 1));
        }
        if (profile != null) {
            instantiation.profile(profile);
        }
        if (id != null) {
            instantiation.id(id);
        }
        if (namespace != null) {
            instantiation.namespace(namespace);
        }
        artifacts.passTo(instantiation::artifact, instantiation::artifacts);
        Checked<Document> deployment = instantiation.deployment();
        deployment.value().ifPresent(made -> terminal.out().print(new String(made.bytes(), StandardCharsets.UTF_8)));
        return report(deployment.report());
    }
}
