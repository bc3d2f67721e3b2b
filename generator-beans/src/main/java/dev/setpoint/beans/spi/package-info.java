/** Offers the style of beans to the build plugins. */
@NullMarked
package dev.setpoint.beans.spi;

import org.jspecify.annotations.NullMarked;
