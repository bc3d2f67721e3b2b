/** Decides whether a device can run a profile, and says why not. */
@NullMarked
package dev.setpoint.validator.internal.margo.device;

import org.jspecify.annotations.NullMarked;
