/** Escapes text. It depends on nothing, so the public value types can use it too. */
@NullMarked
package dev.setpoint.schema.spi.text;

import org.jspecify.annotations.NullMarked;
