/** What the Maven goals and the Gradle tasks do. A plugin only copies its options into a goal's fields, and runs it. */
@NullMarked
package dev.setpoint.generator.spi.build;

import org.jspecify.annotations.NullMarked;
