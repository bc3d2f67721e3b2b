/** Regular expressions from schemas and documents, run so that no pattern or text can hang a check. */
@NullMarked
package dev.setpoint.schema.spi.pattern;

import org.jspecify.annotations.NullMarked;
