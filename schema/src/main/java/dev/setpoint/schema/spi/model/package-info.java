/** The model of a compiled schema, on which the checker, the generator and the public view stand. */
@NullMarked
package dev.setpoint.schema.spi.model;

import org.jspecify.annotations.NullMarked;
