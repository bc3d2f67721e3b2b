/** The reasons and examples of the rules. */
@NullMarked
package dev.setpoint.cli.internal.rules;

import org.jspecify.annotations.NullMarked;
