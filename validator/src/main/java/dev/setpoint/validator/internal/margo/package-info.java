/** Checks Margo documents: each against its schema and rules, and a deployment against what it refers to. */
@NullMarked
package dev.setpoint.validator.internal.margo;

import org.jspecify.annotations.NullMarked;
