/** Finds and loads the schemas, and keeps the output folders in step with them. */
@NullMarked
package dev.setpoint.generator.internal.files;

import org.jspecify.annotations.NullMarked;
