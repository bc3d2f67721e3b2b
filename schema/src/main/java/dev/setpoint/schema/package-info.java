/** Documents, schemas, and the findings of checking one against the other. Packages under {@code internal} carry no compatibility promise. */
@NullMarked
package dev.setpoint.schema;

import org.jspecify.annotations.NullMarked;
