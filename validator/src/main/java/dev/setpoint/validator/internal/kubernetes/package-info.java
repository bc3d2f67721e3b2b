/** Plain Kubernetes objects, and the checks that Akri and Component run on the Kubernetes specs inside them. */
@NullMarked
package dev.setpoint.validator.internal.kubernetes;

import org.jspecify.annotations.NullMarked;
