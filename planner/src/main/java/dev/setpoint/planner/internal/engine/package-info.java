/** Hands each document to the renderer or converter of its format. */
@NullMarked
package dev.setpoint.planner.internal.engine;

import org.jspecify.annotations.NullMarked;
