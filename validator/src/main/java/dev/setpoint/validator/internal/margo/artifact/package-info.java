/** Checks parameters against the chart or the Compose file that they go to, without a network. */
@NullMarked
package dev.setpoint.validator.internal.margo.artifact;

import org.jspecify.annotations.NullMarked;
