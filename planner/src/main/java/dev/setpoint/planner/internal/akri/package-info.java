/** Plays Akri's agent and controller offline, and converts between the combined and the split form. */
@NullMarked
package dev.setpoint.planner.internal.akri;

import org.jspecify.annotations.NullMarked;
