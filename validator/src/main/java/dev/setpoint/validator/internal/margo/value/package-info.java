/** The values that an application's description allows for its parameters. */
@NullMarked
package dev.setpoint.validator.internal.margo.value;

import org.jspecify.annotations.NullMarked;
