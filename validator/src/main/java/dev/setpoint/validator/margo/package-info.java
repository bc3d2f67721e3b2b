/** Answers a fleet manager's questions about Margo documents: which devices can run this, and with which credentials. */
@NullMarked
package dev.setpoint.validator.margo;

import org.jspecify.annotations.NullMarked;
