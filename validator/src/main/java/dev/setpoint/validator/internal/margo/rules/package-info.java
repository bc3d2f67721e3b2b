/** The rules of one Margo document that its schema cannot state. Each is written once for all revisions. */
@NullMarked
package dev.setpoint.validator.internal.margo.rules;

import org.jspecify.annotations.NullMarked;
