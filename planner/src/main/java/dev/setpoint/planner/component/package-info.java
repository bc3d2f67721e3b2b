/** For operator authors: build a Component's objects in typed code, and tell its status from the cluster's. */
@NullMarked
package dev.setpoint.planner.component;

import org.jspecify.annotations.NullMarked;
