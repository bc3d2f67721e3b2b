/** Fetches the charts and Compose packages that Margo's documents link to. The only part of Setpoint that uses a network. */
@NullMarked
package dev.setpoint.pull;

import org.jspecify.annotations.NullMarked;
