package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.margo.device.Amounts;
import dev.setpoint.validator.spi.margo.view.Capabilities;
import dev.setpoint.validator.spi.names.margo.rc3.DevicePropertiesFields;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The deployments of one device, whose memory and storage add up. */
final class DeviceLoad {
    private static final RuleId OVERCOMMITTED = RuleId.of("device.overcommitted");

    private final List<DeploymentCheck> deployments = new ArrayList<>();

    void add(DeploymentCheck deployment) {
        deployments.add(deployment);
    }

    void check(Capabilities device, Findings findings) {
        for (String resource : List.of(DevicePropertiesFields.MEMORY, DevicePropertiesFields.STORAGE)) {
            Node has = device.property(resource);
            Amounts.bytes(has).ifPresent(available -> check(device, has, available, findings));
        }
    }

    private void check(Capabilities device, Node has, BigDecimal available, Findings findings) {
        // One that is too large by itself has had its error.
        List<BigDecimal> asked = deployments.stream()
                .flatMap(deployment -> Amounts.bytes(deployment.need(has.name())).stream())
                .filter(bytes -> bytes.compareTo(available) <= 0)
                .toList();
        BigDecimal total = asked.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        if (total.compareTo(available) > 0) {
            findings.warning(
                    OVERCOMMITTED,
                    has,
                    asked.size() + " deployments together ask for " + Words.quote(Amounts.format(total)) + " of "
                            + has.name() + ", but " + device.phrase() + " has " + findings.quote(has),
                    "move a deployment to another device, unless they never need it all at once");
        }
    }
}
