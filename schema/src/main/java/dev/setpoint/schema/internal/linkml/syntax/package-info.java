/** Schema files as they are written, and the loading of their imports. Names are still text here. */
@NullMarked
package dev.setpoint.schema.internal.linkml.syntax;

import org.jspecify.annotations.NullMarked;
