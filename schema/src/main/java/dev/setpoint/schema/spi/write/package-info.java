/** Writes trees as YAML and JSON that every reader takes for the same data. */
@NullMarked
package dev.setpoint.schema.spi.write;

import org.jspecify.annotations.NullMarked;
