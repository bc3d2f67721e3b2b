/** Checks documents of every built-in format. Start at {@link dev.setpoint.validator.Validator}. Packages under {@code internal} carry no compatibility promise. */
@NullMarked
package dev.setpoint.validator;

import org.jspecify.annotations.NullMarked;
