package dev.setpoint.planner.internal.margo;

import dev.setpoint.validator.spi.margo.view.Provider;

/**
 * What a provider's components become.
 *
 * @param configuration the key of the content under which the parameters go
 */
public record UnitKind(String title, String configuration) {
    public static final UnitKind HELM = new UnitKind("HelmRelease", "values");
    public static final UnitKind COMPOSE = new UnitKind("ComposeProject", "environment");
    public static final UnitKind CUSTOM = new UnitKind("CustomComponent", "parameters");

    static UnitKind of(Provider provider) {
        return switch (provider) {
            case HELM -> HELM;
            case COMPOSE -> COMPOSE;
            case CUSTOM -> CUSTOM;
        };
    }
}
