/** Recognises a document and hands it to its format. */
@NullMarked
package dev.setpoint.validator.internal;

import org.jspecify.annotations.NullMarked;
