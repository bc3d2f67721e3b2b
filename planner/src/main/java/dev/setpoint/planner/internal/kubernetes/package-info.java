/** Turns Kubernetes objects into units, for Akri and for Components. */
@NullMarked
package dev.setpoint.planner.internal.kubernetes;

import org.jspecify.annotations.NullMarked;
