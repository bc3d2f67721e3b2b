/** A read-only view of a schema, for programs that work with the schema itself. Start at {@link dev.setpoint.schema.view.SchemaView}. */
@NullMarked
package dev.setpoint.schema.view;

import org.jspecify.annotations.NullMarked;
