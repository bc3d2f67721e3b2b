/** What other modules ask the validator about Margo's documents. */
@NullMarked
package dev.setpoint.validator.spi.margo;

import org.jspecify.annotations.NullMarked;
