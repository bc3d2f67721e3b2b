/** An operator's Inventory for a web service of two containers. */
@NullMarked
package dev.setpoint.examples.inventory;

import org.jspecify.annotations.NullMarked;
