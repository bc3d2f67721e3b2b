package dev.setpoint.validator.spi.margo.view;

import java.util.List;
import java.util.Optional;

/** What installs a profile's components, however a revision spells it. */
public enum Provider {
    HELM("Helm"),
    COMPOSE("Compose"),
    CUSTOM("custom");

    private final String title;

    Provider(String title) {
        this.title = title;
    }

    public static Optional<Provider> ofType(String type) {
        return switch (type) {
            case "helm", "helm.v3" -> Optional.of(HELM);
            case "compose", "docker-compose" -> Optional.of(COMPOSE);
            case "custom" -> Optional.of(CUSTOM);
            default -> Optional.empty();
        };
    }

    /** Returns the profile's {@code type} as a revision writes it. */
    public String typeIn(Revision revision) {
        return switch (this) {
            case HELM -> revision == Revision.PR1 ? "helm.v3" : "helm";
            case COMPOSE -> "compose";
            case CUSTOM -> "custom";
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
