/** Revision-neutral views of Margo's located trees. What is missing or of the wrong kind is absent or empty, never a failure. */
@NullMarked
package dev.setpoint.validator.internal.margo.view;

import org.jspecify.annotations.NullMarked;
