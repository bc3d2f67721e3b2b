package dev.setpoint.validator.internal.margo.device;

import dev.setpoint.schema.internal.report.Spelling;
import dev.setpoint.validator.internal.margo.shape.Schemas;
import dev.setpoint.validator.internal.margo.view.DocumentKind;
import dev.setpoint.validator.internal.margo.view.Provider;
import dev.setpoint.validator.internal.margo.view.Revision;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The manifest type that each role runs, as the LinkML declares it. */
public final class Roles {
    private static final Map<String, Map<String, JsonNode>> DECLARED =
            Schemas.of(DocumentKind.CAPABILITIES, Revision.RC2).enumValues("Role");

    private Roles() {}

    /** Empty for a role that runs nothing, or that is not known. */
    public static Optional<Provider> providerOf(String role) {
        return declared(role)
                .map(DECLARED::get)
                .map(annotations -> annotations.get("manifest_type"))
                .flatMap(type -> Provider.ofType(type.asString()));
    }

    static boolean isKnown(String role) {
        return declared(role).isPresent();
    }

    /** Devices spell loosely: {@code standalone cluster}, {@code cluster lead}. */
    private static Optional<String> declared(String role) {
        return DECLARED.containsKey(role) ? Optional.of(role) : Spelling.closest(role, DECLARED.keySet());
    }
}
