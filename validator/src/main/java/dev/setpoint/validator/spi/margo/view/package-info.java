/** Views of Margo's located trees that read every revision alike. What is missing or of the wrong kind is absent or empty, never a failure. */
@NullMarked
package dev.setpoint.validator.spi.margo.view;

import org.jspecify.annotations.NullMarked;
