package dev.setpoint.validator.internal.margo.device;

import static dev.setpoint.validator.spi.names.margo.rc3.ApplicationDescriptionFields.DEPLOYMENT_PROFILES;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Profile;
import java.util.List;
import java.util.Optional;

/** Picks the profile of a description to deploy on one device. */
public record ProfileChoice(Description description, DeviceFit fit, Findings findings) {
    private static final RuleId UNKNOWN = RuleId.of("profile.unknown");

    /** Returns the profile of this id even if it does not fit, so that its values can be checked in the same run. */
    public Optional<Profile> named(String id) {
        Optional<Profile> named = description.profiles().stream()
                .filter(profile -> profile.label().equals(id))
                .findFirst();
        if (named.isPresent()) {
            findings.addAll(fit.unmet(named.get(), findings));
        } else {
            findings.error(
                    UNKNOWN,
                    description.root().get(DEPLOYMENT_PROFILES),
                    "there is no profile " + Words.quote(id),
                    "choose "
                            + Words.anyOf(description.profiles().stream()
                                    .map(Profile::label)
                                    .toList()));
        }
        return named;
    }

    /** Returns the first profile that fits. If none does, it reports why each does not. */
    public Optional<Profile> firstThatFits() {
        for (Profile profile : description.profiles()) {
            if (fit.unmet(profile, findings).isEmpty()) {
                return Optional.of(profile);
            }
        }
        findings.addAll(fit.unmetByAll(description.profiles(), findings));
        List<Profile> ofTheRightType = description.profiles().stream()
                .filter(profile -> fit.unmetType(profile).isEmpty())
                .toList();
        return ofTheRightType.size() == 1 ? Optional.of(ofTheRightType.get(0)) : Optional.empty();
    }
}
