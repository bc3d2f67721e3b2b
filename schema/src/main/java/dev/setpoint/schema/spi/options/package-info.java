/** How hints name the options of the front end that shows them. */
@NullMarked
package dev.setpoint.schema.spi.options;

import org.jspecify.annotations.NullMarked;
