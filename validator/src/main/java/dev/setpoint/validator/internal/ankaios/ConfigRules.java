package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.ankaios.template.Values;
import java.util.Optional;

/** A config is small enough, and one in the shape of a Kubernetes ConfigMap is a valid one. */
final class ConfigRules {

    private ConfigRules() {}

    static void check(Node config, long maxSize, Findings findings) {
        long size = size(config);
        if (size > maxSize) {
            findings.error(
                    CommonRules.CONFIG_TOO_LARGE,
                    config.key(),
                    "the config " + Words.quote(config.name()) + " has " + size + " bytes, over the limit of "
                            + maxSize,
                    "split it, put the data in the image, or raise " + OptionName.MAX_CONFIG_SIZE.quoted());
        }
        if (isConfigMap(config)) {
            config.get("binaryData").members().forEach(entry -> checkBinary(entry, config, findings));
        }
    }

    /** Whether a config holds only the maps {@code data} and {@code binaryData}, or one of them. */
    static boolean isConfigMap(Node config) {
        return !config.members().isEmpty()
                && config.members().stream()
                        .allMatch(part -> part.isMapping()
                                && (part.name().equals("data") || part.name().equals("binaryData")));
    }

    private static void checkBinary(Node entry, Node config, Findings findings) {
        if (config.get("data").has(entry.name())) {
            findings.error(
                    CommonRules.CONFIG_KEY_IN_BOTH,
                    entry.key(),
                    Words.quote(entry.name()) + " is a key of both `data` and `binaryData`",
                    "remove or rename one of the two");
        }
        if (!findings.hasErrorAt(entry)) {
            Optional<String> fault =
                    entry.isString() ? Base64Text.fault(entry.text()) : Optional.of("it is " + findings.quote(entry));
            fault.ifPresent(reason -> findings.error(
                    CommonRules.VALUE_NOT_BASE64,
                    entry,
                    Words.quote(entry.name()) + " is not base64: " + reason,
                    "encode the bytes with `base64`, or move text to `data`"));
        }
    }

    private static long size(Node item) {
        long size = Values.utf8Length(item.text());
        for (Node child : item.children()) {
            size += Values.utf8Length(child.name()) + size(child);
        }
        return size;
    }
}
