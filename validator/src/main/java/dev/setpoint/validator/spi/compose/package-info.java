/** A Compose package: its layout, and the variables that it reads. */
@NullMarked
package dev.setpoint.validator.spi.compose;

import org.jspecify.annotations.NullMarked;
