/** Puts a schema's text into pages. */
@NullMarked
package dev.setpoint.generator.spi.text;

import org.jspecify.annotations.NullMarked;
