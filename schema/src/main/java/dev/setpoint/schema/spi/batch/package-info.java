/** Finds the files behind paths and works through them on all cores, in order. */
@NullMarked
package dev.setpoint.schema.spi.batch;

import org.jspecify.annotations.NullMarked;
