/** Pairs Components with their workloads, and applies them. */
@NullMarked
package dev.setpoint.validator.spi.component;

import org.jspecify.annotations.NullMarked;
