/** Runs folders of valid and invalid examples as tests. */
@NullMarked
package dev.setpoint.schema.internal.conformance;

import org.jspecify.annotations.NullMarked;
