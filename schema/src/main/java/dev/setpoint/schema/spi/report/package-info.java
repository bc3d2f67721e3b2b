/** Gathers problems and turns them into findings that are safe to print. */
@NullMarked
package dev.setpoint.schema.spi.report;

import org.jspecify.annotations.NullMarked;
