/** Updates of an Eclipse Ankaios state, worked out as its server would. */
@NullMarked
package dev.setpoint.planner.ankaios;

import org.jspecify.annotations.NullMarked;
