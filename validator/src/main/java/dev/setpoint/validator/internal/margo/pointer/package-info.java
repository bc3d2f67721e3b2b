/** Parses the pointers that say where a parameter's value goes. */
@NullMarked
package dev.setpoint.validator.internal.margo.pointer;

import org.jspecify.annotations.NullMarked;
