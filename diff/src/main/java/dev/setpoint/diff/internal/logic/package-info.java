/** Schemas as formulas about a value, and the search for a value that meets one. */
@NullMarked
package dev.setpoint.diff.internal.logic;

import org.jspecify.annotations.NullMarked;
