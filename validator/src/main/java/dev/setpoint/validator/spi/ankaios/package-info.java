/** Where other modules meet Ankaios manifests. */
@NullMarked
package dev.setpoint.validator.spi.ankaios;

import org.jspecify.annotations.NullMarked;
