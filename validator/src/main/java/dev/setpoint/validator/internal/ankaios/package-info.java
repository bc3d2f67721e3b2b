/**
 * Eclipse Ankaios manifests. {@code ManifestReader} makes the tree that Ankaios would read, and {@code ManifestCheck} runs the
 * schema and the rules on it, rendering each workload on the way.
 */
@NullMarked
package dev.setpoint.validator.internal.ankaios;

import org.jspecify.annotations.NullMarked;
