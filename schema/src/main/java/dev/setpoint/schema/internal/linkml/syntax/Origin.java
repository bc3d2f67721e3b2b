package dev.setpoint.schema.internal.linkml.syntax;

/**
 * Which file an element comes from.
 *
 * @param name the file's path from the root schema's folder, or else its import name
 * @param builtIn whether it is our {@code linkml:types}
 */
public record Origin(String name, boolean builtIn) {}
