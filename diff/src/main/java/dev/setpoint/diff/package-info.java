/** Compares two versions of a schema. {@link dev.setpoint.diff.SchemaDiff} is the way in. */
@NullMarked
package dev.setpoint.diff;

import org.jspecify.annotations.NullMarked;
