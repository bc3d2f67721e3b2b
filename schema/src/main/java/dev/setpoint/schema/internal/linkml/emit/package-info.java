/** Writes a schema's meaning as JSON Schema. */
@NullMarked
package dev.setpoint.schema.internal.linkml.emit;

import org.jspecify.annotations.NullMarked;
