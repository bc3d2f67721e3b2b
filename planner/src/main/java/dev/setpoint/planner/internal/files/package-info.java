/** Finds the files to read, and writes files and folders whole or not at all. */
@NullMarked
package dev.setpoint.planner.internal.files;

import org.jspecify.annotations.NullMarked;
