/** The one reader: bytes to located trees. */
@NullMarked
package dev.setpoint.schema.internal.read;

import org.jspecify.annotations.NullMarked;
