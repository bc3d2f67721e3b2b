/** Renders customised workloads with the plain objects around them. */
@NullMarked
package dev.setpoint.planner.internal.component;

import org.jspecify.annotations.NullMarked;
