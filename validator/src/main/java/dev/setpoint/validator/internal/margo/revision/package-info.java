/** Tells which Margo document a tree is and of which revision, and reads drafts and mixed shapes as the nearest revision. */
@NullMarked
package dev.setpoint.validator.internal.margo.revision;

import org.jspecify.annotations.NullMarked;
