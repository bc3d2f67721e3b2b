/** The addresses of artifacts, and the credentials that go with them. */
@NullMarked
package dev.setpoint.validator.internal.margo.link;

import org.jspecify.annotations.NullMarked;
