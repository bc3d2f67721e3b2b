/** The located tree that every check and renderer reads. */
@NullMarked
package dev.setpoint.schema.spi.tree;

import org.jspecify.annotations.NullMarked;
