package dev.setpoint.schema.internal.linkml.syntax;

/**
 * Which file an element comes from.
 *
 * @param name the file's path from the root schema's folder, or else its import name
 * @param builtIn whether it is our {@code linkml:types}
 * @param isOwn whether it is the root schema or lies with it, and is neither mapped nor on the class path
 */
public record Origin(String name, boolean builtIn, boolean isOwn) {}
