/** Akri's Configuration and Instance, their split forms, and the rules within and between them. */
@NullMarked
package dev.setpoint.validator.internal.akri;

import org.jspecify.annotations.NullMarked;
