/** A project's settings, as the command and the language server use them. */
@NullMarked
package dev.setpoint.validator.spi.settings;

import org.jspecify.annotations.NullMarked;
