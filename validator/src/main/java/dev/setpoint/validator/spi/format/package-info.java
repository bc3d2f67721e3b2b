/** What a format implements, and what it is given. */
@NullMarked
package dev.setpoint.validator.spi.format;

import org.jspecify.annotations.NullMarked;
