/** The Gradle plugin {@code dev.setpoint}. Its options have the names and the meanings of the Maven plugin's parameters. */
@NullMarked
package dev.setpoint.gradle;

import org.jspecify.annotations.NullMarked;
