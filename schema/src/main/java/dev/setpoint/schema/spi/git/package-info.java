/** Reads files as they were at a Git revision, through the user's own {@code git}. */
@NullMarked
package dev.setpoint.schema.spi.git;

import org.jspecify.annotations.NullMarked;
