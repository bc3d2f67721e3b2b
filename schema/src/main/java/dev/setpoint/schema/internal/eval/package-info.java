/** Runs networknt over a located tree, and keeps what a person needs to know of the outcome. */
@NullMarked
package dev.setpoint.schema.internal.eval;

import org.jspecify.annotations.NullMarked;
