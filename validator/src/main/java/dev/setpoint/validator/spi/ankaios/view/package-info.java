/** What a checked Ankaios manifest comes to. */
@NullMarked
package dev.setpoint.validator.spi.ankaios.view;

import org.jspecify.annotations.NullMarked;
