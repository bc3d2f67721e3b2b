/** Renders documents to units, compares two states, and converts documents. Packages under {@code internal} carry no compatibility promise. */
@NullMarked
package dev.setpoint.planner;

import org.jspecify.annotations.NullMarked;
