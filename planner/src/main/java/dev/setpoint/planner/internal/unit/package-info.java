/** The content of a unit as a tree: its secrets, and how two of them differ. */
@NullMarked
package dev.setpoint.planner.internal.unit;

import org.jspecify.annotations.NullMarked;
