/** The changes between two versions of a schema, and what each one breaks. */
@NullMarked
package dev.setpoint.diff.report;

import org.jspecify.annotations.NullMarked;
