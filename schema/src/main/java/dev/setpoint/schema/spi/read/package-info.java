/** The one reader: bytes to located trees. */
@NullMarked
package dev.setpoint.schema.spi.read;

import org.jspecify.annotations.NullMarked;
