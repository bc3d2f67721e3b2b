/** Strategic merge, and the rendering of Kubernetes objects, which Akri and Component share. */
@NullMarked
package dev.setpoint.planner.internal.kubernetes;

import org.jspecify.annotations.NullMarked;
