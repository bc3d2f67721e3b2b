/** The units and files of Ankaios manifests, and the updates of a stored state. */
@NullMarked
package dev.setpoint.planner.internal.ankaios;

import org.jspecify.annotations.NullMarked;
