package dev.setpoint.validator.internal.margo.device;

import static dev.setpoint.validator.spi.names.margo.rc2.DevicePropertiesFields.ROLES;
import static dev.setpoint.validator.spi.names.margo.rc3.DevicePropertiesFields.MEMORY;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Capabilities;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Matches profiles with one device. Its capabilities are read leniently, since devices spell loosely. Thread-safe. */
public final class DeviceFit {
    private static final RuleId TYPE = RuleId.of("device.unsupported-type");
    private static final RuleId UNREADABLE = RuleId.of("device.unreadable");

    private final Capabilities device;

    public DeviceFit(Capabilities device) {
        this.device = device;
    }

    /**
     * Returns an error for each need that the device does not meet, at the need; none if it can run the profile.
     *
     * @param known the findings of the profile's document, so that a need that is faulty itself is passed over
     */
    public List<Problem> unmet(Profile profile, Findings known) {
        List<Problem> unmet = new ArrayList<>(unmetType(profile));
        unmet.addAll(unmetNeeds(profile, known));
        return unmet;
    }

    /** Returns why each of the profiles does not fit; nothing if one does. */
    public List<Problem> unmetByAll(List<Profile> profiles, Findings known) {
        List<Problem> reasons = new ArrayList<>();
        for (Profile profile : profiles) {
            // The needs of a profile that the device cannot run at all are beside the point.
            List<Problem> type = unmetType(profile);
            List<Problem> unmet = type.isEmpty() ? unmetNeeds(profile, known) : type;
            if (unmet.isEmpty()) {
                return List.of();
            }
            reasons.addAll(unmet);
        }
        reasons.removeIf(
                reason -> known.hasErrorAt(Objects.requireNonNull(reason.place().node())));
        return reasons;
    }

    /** The part of {@link #unmet} that concerns the profile's type. */
    public List<Problem> unmetType(Profile profile) {
        Provider provider = profile.provider().orElse(null);
        if (provider == null) {
            return List.of();
        }
        if (device.deploymentTypes().hasValue()) {
            return unmetType(profile, provider, device.deploymentTypes(), DeviceFit::providerOfType);
        }
        if (device.roles().hasValue()) {
            return unmetType(profile, provider, device.roles(), Roles::providerOf);
        }
        if (device.property(MEMORY).hasValue() || !device.cpus().isEmpty()) {
            return List.of(unreadable(device, profile.type(), "roles or deployment types", device.roles()));
        }
        return List.of(unsupported(profile, provider, "hosts no workloads"));
    }

    /** The part of {@link #unmet} that concerns resources and eligibility. */
    public List<Problem> unmetNeeds(Profile profile, Findings known) {
        if (hostsNothing()) {
            return List.of();
        }
        List<Problem> unmet = new ArrayList<>(new ResourceFit(device, known).unmet(profile.capacity()));
        if (Soundness.isSound(profile.eligibilityRules(), known)) {
            unmet.addAll(new Eligibility(device).unmet(profile.eligibilityRules()));
        }
        return unmet;
    }

    /** Whether a problem is the fault of the device's document and not of the profile. */
    public static boolean isUnreadable(Problem problem) {
        return problem.rule().equals(UNREADABLE);
    }

    static Problem unreadable(Capabilities device, Node need, String fact, Node written) {
        return Problem.error(
                UNREADABLE,
                need,
                "the " + fact + " of " + device.phrase() + " cannot be read"
                        + (written.isScalar() ? " from " + Words.quote(written.text()) : ""),
                "correct the capabilities at " + NodeValues.where(written));
    }

    /** Such a device fails for its type; that it also lacks each resource says nothing more. */
    private boolean hostsNothing() {
        List<String> roles = NodeValues.texts(device.roles().items());
        return !device.deploymentTypes().hasValue()
                && !device.property(MEMORY).hasValue()
                && device.cpus().isEmpty()
                && roles.stream().allMatch(role -> Roles.providerOf(role).isEmpty());
    }

    private List<Problem> unmetType(
            Profile profile, Provider provider, Node offer, Function<String, Optional<Provider>> providerOf) {
        List<String> offered = NodeValues.texts(offer.isScalar() ? List.of(offer) : offer.items());
        if (offered.stream().anyMatch(name -> providerOf.apply(name).equals(Optional.of(provider)))) {
            return List.of();
        }
        boolean roles = offer.name().equals(ROLES);
        if (offered.isEmpty() || (roles && !offered.stream().allMatch(Roles::isKnown))) {
            return List.of(unreadable(device, profile.type(), roles ? "roles" : "deployment types", offer));
        }
        return List.of(unsupported(profile, provider, (roles ? "is a " : "supports only ") + Words.allOf(offered)));
    }

    private Problem unsupported(Profile profile, Provider provider, String has) {
        return Problem.error(
                TYPE,
                profile.type(),
                Words.quote(profile.type().text()) + " needs a device that runs " + provider + " workloads, but "
                        + device.phrase() + " " + has,
                "deploy a profile of a type that the device runs, or choose another device");
    }

    /** A fleet manager takes a type that it does not know for a supplier's own. */
    private static Optional<Provider> providerOfType(String type) {
        return Optional.of(Provider.ofType(type.toLowerCase(Locale.ROOT)).orElse(Provider.CUSTOM));
    }
}
