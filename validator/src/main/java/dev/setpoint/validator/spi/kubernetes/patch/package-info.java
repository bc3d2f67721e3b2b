/** Applies a strategic merge patch to a Kubernetes object. */
@NullMarked
package dev.setpoint.validator.spi.kubernetes.patch;

import org.jspecify.annotations.NullMarked;
