/** Compiles LinkML to JSON Schema: parse, load imports, link, induce slots, emit. */
@NullMarked
package dev.setpoint.schema.internal.linkml;

import org.jspecify.annotations.NullMarked;
