package dev.setpoint.generator.internal.model;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The schema that defines something.
 *
 * @param name its path relative to the source folder, with forward slashes, or else the name it is imported by
 * @param file where it is, unless it came from the class path
 */
public record SchemaOrigin(String name, @Nullable Path file) {

    public boolean isInSources() {
        return file != null && !name.startsWith("../");
    }

    /** Returns the folder part of the name, which is empty or ends in a slash. */
    public String folder() {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    /** Returns the name without its extension. */
    public String stem() {
        return stemOf(name);
    }

    public static String stemOf(String name) {
        return name.replaceFirst("(?i)(\\.schema|\\.linkml)?\\.(ya?ml|json)$", "");
    }

    // The JVM is slow to link the first of a record's own methods, and writing JSON Schema needs no other.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SchemaOrigin it && name.equals(it.name) && Objects.equals(file, it.file);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
