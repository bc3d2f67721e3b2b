package dev.setpoint.validator.margo;

import dev.setpoint.schema.Report;
import java.util.List;

/**
 * Whether one device can run an application or a deployment.
 *
 * @param profiles the ids of the profiles that the device can run, in their document's order; a profile without an id,
 *     such as a deployment's, goes by its type
 * @param report the faults of the capabilities as warnings and, if no profile fits, each unmet need as an error
 */
public record DeviceMatch(List<String> profiles, Report report) {
    public DeviceMatch {
        profiles = List.copyOf(profiles);
    }

    /** Whether the device can run at least one profile. */
    public boolean fits() {
        return !profiles.isEmpty();
    }
}
