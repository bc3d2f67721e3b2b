/** Turns a LinkML schema or a JSON Schema of any draft into one self-contained JSON Schema 2020-12. */
@NullMarked
package dev.setpoint.schema.internal.load;

import org.jspecify.annotations.NullMarked;
