/** Recognises each document and hands it to its format. */
@NullMarked
package dev.setpoint.validator.spi.engine;

import org.jspecify.annotations.NullMarked;
