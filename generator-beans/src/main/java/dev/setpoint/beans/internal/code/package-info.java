/** Runs jsonschema2pojo on the planned beans, through its rule factory and its annotators. */
@NullMarked
package dev.setpoint.beans.internal.code;

import org.jspecify.annotations.NullMarked;
