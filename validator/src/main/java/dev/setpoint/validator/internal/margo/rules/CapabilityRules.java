package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentTypeValues.CUSTOM;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Capabilities;
import dev.setpoint.validator.spi.names.margo.rc3.DevicePropertiesFields;
import java.util.stream.Stream;

/** What a device that hosts workloads, or runs a supplier's own provider, must also report. */
final class CapabilityRules {
    private static final RuleId NO_COLLECTOR = RuleId.of("capabilities.no-collector");
    private static final RuleId NO_LABELS = RuleId.of("capabilities.custom-without-labels");
    private static final RuleId MIXED_LABEL = RuleId.of("capabilities.label");

    private CapabilityRules() {}

    static void check(Capabilities device, Findings findings) {
        Node collector = device.properties().get(DevicePropertiesFields.OTEL_COLLECTOR);
        if (collector.kind() == Node.Kind.BOOLEAN
                && !Boolean.parseBoolean(collector.text())
                && device.deploymentTypes().hasValue()) {
            findings.error(
                    NO_COLLECTOR,
                    collector,
                    "`otelCollector` is " + findings.quote(collector) + " on a device that hosts workloads",
                    "run an OpenTelemetry collector on the device, and report `true`");
        }
        if (device.labels().members().isEmpty() && !findings.hasErrorAt(device.labels())) {
            Stream.of(device.properties().get(DevicePropertiesFields.SUPPORTED_RUNTIMES), device.deploymentTypes())
                    .flatMap(list -> list.items().stream())
                    .filter(item -> item.text().equals(CUSTOM))
                    .findFirst()
                    .ifPresent(custom -> findings.error(
                            NO_LABELS,
                            custom,
                            "the device reports `custom`, and has no labels to say what that is",
                            "add top-level `labels` for a custom profile's selector to match"));
        }
        for (Node label : device.labels().members()) {
            if (Soundness.isSound(label, findings)) {
                label.items().stream()
                        .filter(item -> item.kind() == Node.Kind.BOOLEAN
                                || item.kind() != label.get(0).kind())
                        .findFirst()
                        .ifPresent(item -> findings.error(
                                MIXED_LABEL,
                                item,
                                findings.quote(item) + " does not fit the list of label " + Words.quote(label.name()),
                                "list only texts, or only numbers"));
            }
        }
    }
}
