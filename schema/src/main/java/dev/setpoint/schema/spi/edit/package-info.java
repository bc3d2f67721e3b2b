/** Changes documents: a tree, so that each node remembers its origin, and text, so that every other byte stays. */
@NullMarked
package dev.setpoint.schema.spi.edit;

import org.jspecify.annotations.NullMarked;
