/** Turns a LinkML schema or a JSON Schema of any draft into one self-contained JSON Schema 2020-12. */
@NullMarked
package dev.setpoint.schema.spi.load;

import org.jspecify.annotations.NullMarked;
