/** Works out types, hierarchies, packages and names from JSON Schema. */
@NullMarked
package dev.setpoint.generator.internal.analysis;

import org.jspecify.annotations.NullMarked;
