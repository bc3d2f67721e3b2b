package dev.setpoint.beans;

import java.util.Locale;

/** The JSON library whose annotations the beans carry. */
public enum JsonLibrary {
    /** Jackson 2 and 3 alike, since the beans need only {@code jackson-annotations}. */
    JACKSON,
    GSON,
    /** Jakarta JSON Binding. */
    JSONB;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
