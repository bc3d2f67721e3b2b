/** Walks two schemas side by side, names each edit, and has the solver say what it breaks. */
@NullMarked
package dev.setpoint.diff.internal.compare;

import org.jspecify.annotations.NullMarked;
