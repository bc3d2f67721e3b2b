package dev.setpoint.cli;

import dev.setpoint.validator.spi.format.Options;
import picocli.CommandLine.Option;

/** The one limit that only the commands which read Ankaios manifests have. */
final class ConfigSizeOption {
    @Option(
            names = "--max-config-size",
            paramLabel = "SIZE",
            order = 104,
            converter = SizeConverter.class,
            description = "The most bytes of one Ankaios config (default: 1MiB).")
    long bytes = Options.DEFAULT_MAX_CONFIG_SIZE;
}
