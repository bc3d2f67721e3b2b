/** What a format implements in order to be converted. */
@NullMarked
package dev.setpoint.planner.internal.convert;

import org.jspecify.annotations.NullMarked;
