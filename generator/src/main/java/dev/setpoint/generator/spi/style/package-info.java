/** How a module adds another style of classes to the generator. */
@NullMarked
package dev.setpoint.generator.spi.style;

import org.jspecify.annotations.NullMarked;
