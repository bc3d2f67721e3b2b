package dev.setpoint.validator.internal.margo.device;

import dev.setpoint.model.margo.Role;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The manifest type that each role runs, as the LinkML declares it. */
public final class Roles {
    private static final RuleId UNSUPPORTED = RuleId.of("role.unsupported-type");

    private Roles() {}

    /** Reports each of the profiles, unless the role runs one of them. */
    public static void check(@Nullable Role role, List<Profile> profiles, Findings findings) {
        if (role == null) {
            return;
        }
        Optional<Provider> runs = providerOf(role.value());
        if (profiles.stream()
                .map(Profile::provider)
                .anyMatch(provider -> provider.isEmpty() || provider.equals(runs))) {
            return;
        }
        profiles.stream()
                .map(Profile::type)
                .filter(type -> !findings.hasErrorAt(type))
                .forEach(type -> findings.error(
                        UNSUPPORTED,
                        type,
                        "a " + role.value() + " cannot run " + findings.quote(type) + " deployments",
                        runs.map(other -> "deploy the application's " + other + " profile, or choose another device")
                                .orElse("this role runs no workloads; choose a device that hosts them")));
    }

    /** Empty for a role that runs nothing, or that is not known. */
    static Optional<Provider> providerOf(String role) {
        return declared(role)
                .map(Declared.ROLES::get)
                .map(annotations -> annotations.get("manifest_type"))
                .flatMap(type -> Provider.ofType(type.asString()));
    }

    static boolean isKnown(String role) {
        return declared(role).isPresent();
    }

    /** Devices spell loosely: {@code standalone cluster}, {@code cluster lead}. */
    private static Optional<String> declared(String role) {
        return Declared.ROLES.containsKey(role) ? Optional.of(role) : Spelling.closest(role, Declared.ROLES.keySet());
    }

    /** Loads the schema only when a role is asked about. */
    private static final class Declared {
        static final Map<String, Map<String, JsonNode>> ROLES = CompiledSchema.of(
                        DocumentKind.CAPABILITIES.schemaIn(Revision.RC2).schema())
                .enumValues("Role");
    }
}
