package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.validator.spi.names.margo.rc3.ComposeDeploymentProfileFields;
import dev.setpoint.validator.spi.names.margo.rc3.CustomDeploymentProfileFields;
import dev.setpoint.validator.spi.names.margo.rc3.HelmDeploymentProfileFields;
import java.util.List;
import java.util.Optional;

/** What installs a profile's components, however a revision spells it. */
public enum Provider {
    HELM("Helm"),
    COMPOSE("Compose"),
    CUSTOM("custom");

    private static final String HELM_TYPE = HelmDeploymentProfileFields.TYPE_VALUE;
    private static final String OLD_HELM_TYPE =
            dev.setpoint.validator.spi.names.margo.pr1.HelmDeploymentProfileFields.TYPE_VALUE;

    private final String title;

    Provider(String title) {
        this.title = title;
    }

    public static Optional<Provider> ofType(String type) {
        return switch (type) {
            case HELM_TYPE, OLD_HELM_TYPE -> Optional.of(HELM);
            case ComposeDeploymentProfileFields.TYPE_VALUE, "docker-compose" -> Optional.of(COMPOSE);
            case CustomDeploymentProfileFields.TYPE_VALUE -> Optional.of(CUSTOM);
            default -> Optional.empty();
        };
    }

    /** Returns the profile's {@code type} as a revision writes it. */
    public String typeIn(Revision revision) {
        return switch (this) {
            case HELM -> revision == Revision.PR1 ? OLD_HELM_TYPE : HELM_TYPE;
            case COMPOSE -> ComposeDeploymentProfileFields.TYPE_VALUE;
            case CUSTOM -> CustomDeploymentProfileFields.TYPE_VALUE;
        };
    }

    @Override
    public String toString() {
        return title;
    }

    /** Returns the steps of a target's pointer. A custom provider gets the pointer as it is. */
    public List<Step> path(String pointer) throws MalformedPointerException {
        return switch (this) {
            case HELM -> HelmPointer.parse(pointer);
            case COMPOSE -> List.of(new Step.Key(ComposePointer.parse(pointer)));
            case CUSTOM -> List.of(new Step.Key(pointer));
        };
    }
}
