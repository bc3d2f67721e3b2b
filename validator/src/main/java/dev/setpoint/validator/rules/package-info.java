/** The catalogue of rules: what each finding means, with a wrong and a right example. */
@NullMarked
package dev.setpoint.validator.rules;

import org.jspecify.annotations.NullMarked;
