/** Writes Java source, with a class for each thing that is written. */
@NullMarked
package dev.setpoint.generator.internal.java;

import org.jspecify.annotations.NullMarked;
