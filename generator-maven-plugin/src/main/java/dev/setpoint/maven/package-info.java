/** The Maven goals. They turn parameters into a call of the library, and its result into log lines. */
@NullMarked
package dev.setpoint.maven;

import org.jspecify.annotations.NullMarked;
