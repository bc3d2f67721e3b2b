/** The file {@code .setpoint.yaml}, and the choice of a check for each file that it asks for. */
@NullMarked
package dev.setpoint.validator.internal.settings;

import org.jspecify.annotations.NullMarked;
