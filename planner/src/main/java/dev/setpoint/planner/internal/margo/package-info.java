/** Renders and converts Margo documents. */
@NullMarked
package dev.setpoint.planner.internal.margo;

import org.jspecify.annotations.NullMarked;
