package dev.setpoint.planner.status;

import java.util.Locale;

/** How a deployment stands on its device. It is the first of these that applies. */
public enum RunState {
    /** It is reported as present, but is no longer wanted. */
    UNWANTED,
    /** There is no report. */
    SILENT,
    /** It has failed, or one of its components has. */
    FAILED,
    /** The device has adopted an older manifest. */
    BEHIND,
    /** The device is still at work on it. */
    PROGRESSING,
    /** It runs as it is wanted. */
    CURRENT;

    /** Returns the lower-case word that reports use. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
