package dev.setpoint.planner.internal.unit;

import org.jspecify.annotations.Nullable;

/**
 * Where a unit comes from. None of it is content, so none of it makes a change.
 *
 * @param deployment the id that the unit's name starts with, in the form in which two are compared
 */
public record UnitSource(
        String file,
        @Nullable String deployment,
        @Nullable String application,
        @Nullable String version) {
    public static UnitSource of(String file) {
        return new UnitSource(file, null, null, null);
    }
}
