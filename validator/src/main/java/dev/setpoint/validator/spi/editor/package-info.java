/** Checks the files that an editor has open, among those of their folders, and keeps what the next keystroke can use. */
@NullMarked
package dev.setpoint.validator.spi.editor;

import org.jspecify.annotations.NullMarked;
