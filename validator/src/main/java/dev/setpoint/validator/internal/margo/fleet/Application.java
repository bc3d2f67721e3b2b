package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Settings;

/** A checked description, ready for its deployments. Its findings are only read. */
public record Application(Description description, Settings settings, Findings findings) {
    public static Application of(FleetDocument member) {
        Description description = new Description(member.root());
        return new Application(description, new Settings(description), member.findings());
    }
}
