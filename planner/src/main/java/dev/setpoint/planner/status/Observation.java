package dev.setpoint.planner.status;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * What a device has reported of one deployment or workload. A text is empty where the report says nothing.
 *
 * @param word the state in the device's own words
 * @param progress what that comes to: silent, failed, progressing or current, or null once it has been removed
 * @param component the first component that has failed
 */
record Observation(
        String device,
        String id,
        String file,
        String word,
        @Nullable RunState progress,
        @Nullable BigInteger adopted,
        String component,
        String code,
        String message) {

    static final Observation NONE = new Observation("", "", "", "", RunState.SILENT, null, "", "", "");

    /** Returns the state of something that is wanted. What has been removed all the same has yet to come back. */
    RunState state(boolean outdated) {
        if (progress == RunState.SILENT || progress == RunState.FAILED) {
            return progress;
        }
        if (outdated) {
            return RunState.BEHIND;
        }
        return progress == null ? RunState.PROGRESSING : progress;
    }
}
