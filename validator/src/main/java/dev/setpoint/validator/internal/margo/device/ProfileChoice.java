package dev.setpoint.validator.internal.margo.device;

import static dev.setpoint.validator.spi.names.margo.rc3.ApplicationDescriptionFields.DEPLOYMENT_PROFILES;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Profile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Picks the profile of a description to deploy on one device.
 *
 * @param fit null if the device is not at hand, and any profile will do
 */
public record ProfileChoice(
        Description description, @Nullable DeviceFit fit, Findings findings) {
    private static final RuleId UNKNOWN = RuleId.of("profile.unknown");

    /** Returns the profile of this id even if it does not fit, so that its values can be checked in the same run. */
    public Optional<Profile> named(String id) {
        Optional<Profile> named = description.profiles().stream()
                .filter(profile -> profile.label().equals(id))
                .findFirst();
        if (named.isEmpty()) {
            reportUnknown("there is no profile " + Words.quote(id));
        } else if (fit != null) {
            findings.addAll(fit.unmet(named.get(), findings));
        }
        return named;
    }

    /**
     * Returns the first profile that fits. If none does, it reports why each does not.
     *
     * @param installed the profile that runs now; those most like it come first
     */
    public Optional<Profile> firstThatFits(@Nullable Profile installed) {
        List<Profile> profiles = new ArrayList<>(description.profiles());
        if (installed != null) {
            profiles.sort(Comparator.comparingLong(profile -> -likeness(profile, installed)));
            if (fit == null && likeness(profiles.get(0), installed) < 0) {
                reportUnknown("there is no profile of the deployment's type, "
                        + Words.quote(installed.type().text()));
                return Optional.empty();
            }
        }
        for (Profile profile : profiles) {
            if (fit == null || fit.unmet(profile, findings).isEmpty()) {
                return Optional.of(profile);
            }
        }
        DeviceFit device = Objects.requireNonNull(fit);
        findings.addAll(device.unmetByAll(description.profiles(), findings));
        List<Profile> ofTheRightType = profiles.stream()
                .filter(profile -> device.unmetType(profile).isEmpty())
                .toList();
        return ofTheRightType.size() == 1 ? Optional.of(ofTheRightType.get(0)) : Optional.empty();
    }

    /** A deployment does not record its profile. The very same artifacts show it best, and then the components' names. */
    private static long likeness(Profile profile, Profile installed) {
        if (!profile.provider().equals(installed.provider())) {
            return -1;
        } else if (profile.artifacts(true).equals(installed.artifacts(true))) {
            return Long.MAX_VALUE - (NodeValues.sameData(profile.constraints(), installed.constraints()) ? 0 : 1);
        }
        List<String> names = installed.componentNames();
        long shared = profile.componentNames().stream().filter(names::contains).count();
        return 2 * shared + (profile.componentNames().equals(names) ? 1 : 0);
    }

    private void reportUnknown(String message) {
        findings.error(
                UNKNOWN,
                description.root().get(DEPLOYMENT_PROFILES),
                message,
                "choose "
                        + Words.anyOf(description.profiles().stream()
                                .map(Profile::label)
                                .toList()));
    }
}
