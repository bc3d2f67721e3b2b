/** Finds what is untidy in a LinkML schema, though it does not change which data is valid. */
@NullMarked
package dev.setpoint.schema.internal.linkml.lint;

import org.jspecify.annotations.NullMarked;
