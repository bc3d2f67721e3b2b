/** What our other modules need of the generator. It carries no promise to users. */
@NullMarked
package dev.setpoint.generator.spi;

import org.jspecify.annotations.NullMarked;
