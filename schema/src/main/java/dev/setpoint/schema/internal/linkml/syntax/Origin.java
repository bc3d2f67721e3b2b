package dev.setpoint.schema.internal.linkml.syntax;

import org.jspecify.annotations.Nullable;

/**
 * Which file an element comes from.
 *
 * @param name the file's path from the root schema's folder, or else its import name
 * @param builtIn whether it is our {@code linkml:types}
 * @param isOwn whether it is the root schema or lies with it, and is neither mapped nor on the class path
 */
public record Origin(String name, boolean builtIn, boolean isOwn) {
    // Each element is looked up by its origin, and the JVM is slow to link and to run a record's own methods.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Origin it && name.equals(it.name) && builtIn == it.builtIn && isOwn == it.isOwn;
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
