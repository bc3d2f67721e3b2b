/** What a format implements in order to be rendered, and the run over all formats. */
@NullMarked
package dev.setpoint.planner.internal.render;

import org.jspecify.annotations.NullMarked;
