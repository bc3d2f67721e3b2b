/** Decides which beans a compiled schema needs, and describes each in the schema dialect that jsonschema2pojo reads. */
@NullMarked
package dev.setpoint.beans.internal.plan;

import org.jspecify.annotations.NullMarked;
