package dev.setpoint.generator.internal.model;

import java.util.SortedMap;

/**
 * What the user has chosen about the generated types.
 *
 * @param renames new names of types, and of fields by {@code Type.key}
 */
public record JavaOptions(int edition, boolean keepsUnknown, boolean serializable, SortedMap<String, String> renames) {
    public static final int LATEST_EDITION = 2;

    /** Whether every name and type must be the one that the first release gave. */
    public boolean isFirstEdition() {
        return edition == 1;
    }
}
