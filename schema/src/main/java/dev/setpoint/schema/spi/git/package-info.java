/** Runs the user's own {@code git}, and reads files as they were at a revision. */
@NullMarked
package dev.setpoint.schema.spi.git;

import org.jspecify.annotations.NullMarked;
