/** The types that a schema stands for, as the writers of Java and Markdown see them. */
@NullMarked
package dev.setpoint.generator.internal.model;

import org.jspecify.annotations.NullMarked;
