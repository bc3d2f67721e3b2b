/** The {@code setpoint} command. Its commands, options and output are stable; its classes are no API. */
@NullMarked
package dev.setpoint.cli;

import org.jspecify.annotations.NullMarked;
