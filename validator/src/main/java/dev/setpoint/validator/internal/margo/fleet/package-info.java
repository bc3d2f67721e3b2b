/** The rules that lie between Margo documents: a deployment against its application, device, predecessor and fleet. */
@NullMarked
package dev.setpoint.validator.internal.margo.fleet;

import org.jspecify.annotations.NullMarked;
