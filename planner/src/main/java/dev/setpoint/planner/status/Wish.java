package dev.setpoint.planner.status;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A deployment or workload as the operator's documents have it. A text is empty where they say nothing.
 *
 * @param manifest the version of the device's newest manifest
 * @param unpublished whether that manifest lacks the deployment as its file has it now
 */
record Wish(
        String id,
        String application,
        String version,
        String file,
        @Nullable BigInteger manifest,
        boolean unpublished) {}
