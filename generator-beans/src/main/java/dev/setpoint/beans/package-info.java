/** Mutable JavaBeans as a second style of the generator, written by jsonschema2pojo. */
@NullMarked
package dev.setpoint.beans;

import org.jspecify.annotations.NullMarked;
