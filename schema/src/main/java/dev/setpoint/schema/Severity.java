package dev.setpoint.schema;

import java.util.Locale;

/** How much a finding matters. */
public enum Severity {
    /** The document's real consumer refuses it, or it is sure to fail on the device. */
    ERROR,
    /** The consumer accepts it, but it is probably not what was meant. */
    WARNING;

    /** Returns the lower-case word that reports use. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
