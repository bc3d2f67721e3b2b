/** Kubernetes' strategic merge patch. */
@NullMarked
package dev.setpoint.planner.kubernetes;

import org.jspecify.annotations.NullMarked;
