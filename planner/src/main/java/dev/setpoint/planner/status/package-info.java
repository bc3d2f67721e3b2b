/** Sets what is wanted against what devices report. */
@NullMarked
package dev.setpoint.planner.status;

import org.jspecify.annotations.NullMarked;
