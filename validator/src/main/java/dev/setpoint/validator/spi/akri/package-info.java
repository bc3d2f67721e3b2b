/** Akri's documents as the planner sees them, whether they are combined or split. */
@NullMarked
package dev.setpoint.validator.spi.akri;

import org.jspecify.annotations.NullMarked;
