/** Prints findings, for people and for their tools. */
@NullMarked
package dev.setpoint.cli.internal.output;

import org.jspecify.annotations.NullMarked;
