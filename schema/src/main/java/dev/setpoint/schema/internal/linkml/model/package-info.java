/** What a schema means, with inheritance, defaults and patterns worked out. */
@NullMarked
package dev.setpoint.schema.internal.linkml.model;

import org.jspecify.annotations.NullMarked;
