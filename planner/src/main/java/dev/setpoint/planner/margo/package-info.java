/** What a Margo fleet manager does with desired state: make a deployment from a description, publish a bundle, verify one. */
@NullMarked
package dev.setpoint.planner.margo;

import org.jspecify.annotations.NullMarked;
