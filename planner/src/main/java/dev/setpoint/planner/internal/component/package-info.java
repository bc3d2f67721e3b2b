/** Applies Components to their workloads, and renders those with the plain objects around them. */
@NullMarked
package dev.setpoint.planner.internal.component;

import org.jspecify.annotations.NullMarked;
