/** Kubernetes objects as the planner sees them: their kinds, identities and values. */
@NullMarked
package dev.setpoint.validator.spi.kubernetes;

import org.jspecify.annotations.NullMarked;
