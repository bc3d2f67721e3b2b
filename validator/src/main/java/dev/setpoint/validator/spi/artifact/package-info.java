/** What a component links to, and the lock file that records what was found there. */
@NullMarked
package dev.setpoint.validator.spi.artifact;

import org.jspecify.annotations.NullMarked;
