/** Checks a located tree against a compiled schema, and words one finding for each mistake. */
@NullMarked
package dev.setpoint.schema.spi.check;

import org.jspecify.annotations.NullMarked;
