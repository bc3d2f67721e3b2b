/** The one way to write files: whole or not at all, and nothing lost. */
@NullMarked
package dev.setpoint.schema.spi.files;

import org.jspecify.annotations.NullMarked;
