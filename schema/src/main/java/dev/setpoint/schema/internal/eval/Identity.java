package dev.setpoint.schema.internal.eval;

import org.jspecify.annotations.Nullable;

/** Makes a key of a subschema or an annotation. Comparing one by its content would walk all of it. */
record Identity(Object object) {
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        return other instanceof Identity that && object == that.object;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(object);
    }
}
