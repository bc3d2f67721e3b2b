/** What generated classes offer to the code that uses them. */
@NullMarked
package dev.setpoint.generator.spi.surface;

import org.jspecify.annotations.NullMarked;
