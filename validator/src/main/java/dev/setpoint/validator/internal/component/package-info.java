/** The Component document, and how it fits the workload that it customises. */
@NullMarked
package dev.setpoint.validator.internal.component;

import org.jspecify.annotations.NullMarked;
