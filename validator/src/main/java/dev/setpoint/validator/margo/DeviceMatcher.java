package dev.setpoint.validator.margo;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.margo.device.DeviceFit;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Capabilities;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Profile;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells which devices can run an application, by the match that {@code setpoint validate --device} makes: manifest
 * type, resources and eligibility rules. Immutable and thread-safe.
 *
 * <pre>{@code
 * DeviceMatcher matcher = DeviceMatcher.of(description).orElseThrow();
 * List<Document> able = devices.stream().filter(device -> matcher.match(device).fits()).toList();
 * }</pre>
 */
public final class DeviceMatcher {
    private final List<Profile> profiles;

    private DeviceMatcher(List<Profile> profiles) {
        this.profiles = profiles;
    }

    /** Checks an ApplicationDescription or an ApplicationDeployment, of any revision, and takes its needs. */
    public static Checked<DeviceMatcher> of(Document application) {
        Findings findings = new Findings();
        Node first = ParsedDocument.partsOf(application).get(0).root();
        DocumentKind kind =
                Margo.kindOf(first).filter(DocumentKind.DEPLOYMENT::equals).orElse(DocumentKind.DESCRIPTION);
        Margo.read(application, kind, Limits.DEFAULT, findings);
        return findings.checked(
                1,
                () -> new DeviceMatcher(
                        kind == DocumentKind.DEPLOYMENT
                                ? List.of(new Deployment(first).profile())
                                : new Description(first).profiles()));
    }

    /** Matches the device that these DeviceCapabilities, of any revision, describe. */
    public DeviceMatch match(Document capabilities) {
        Findings findings = new Findings();
        Capabilities device = Margo.readDevice(capabilities, Limits.DEFAULT, findings);
        List<String> fitting = new ArrayList<>();
        List<Problem> reasons = new ArrayList<>();
        if (device != null) {
            for (Profile profile : profiles) {
                List<Problem> unmet = new DeviceFit(device).unmet(profile, new Findings());
                if (unmet.isEmpty()) {
                    fitting.add(profile.label());
                }
                reasons.addAll(unmet);
            }
        }
        if (fitting.isEmpty()) {
            findings.addAll(reasons);
        }
        return new DeviceMatch(fitting, findings.report());
    }
}
