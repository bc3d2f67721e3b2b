/** One class for each kind of place that an artifact comes from. */
@NullMarked
package dev.setpoint.pull.internal.source;

import org.jspecify.annotations.NullMarked;
