/** Turns schemas into Java classes, typed validators and reference pages. Start at {@link dev.setpoint.generator.Generator}. */
@NullMarked
package dev.setpoint.generator;

import org.jspecify.annotations.NullMarked;
