/** Writes reference pages in Markdown. */
@NullMarked
package dev.setpoint.generator.internal.docs;

import org.jspecify.annotations.NullMarked;
