/** Offers the built-in formats to the build plugins. */
@NullMarked
package dev.setpoint.validator.internal.plugin;

import org.jspecify.annotations.NullMarked;
