/** A project's {@code .setpoint.yaml}, for programs that must agree with the command. */
@NullMarked
package dev.setpoint.validator.settings;

import org.jspecify.annotations.NullMarked;
