/** Turns syntax into meaning: resolves names, induces each class's slots, and reports what does not fit. */
@NullMarked
package dev.setpoint.schema.internal.linkml.link;

import org.jspecify.annotations.NullMarked;
