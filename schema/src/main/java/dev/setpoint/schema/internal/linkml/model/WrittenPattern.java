package dev.setpoint.schema.internal.linkml.model;

import org.jspecify.annotations.Nullable;

/**
 * What is lost of a pattern when it is rewritten for JSON Schema.
 *
 * @param written its text in the schema
 * @param expanded that text with the settings filled in
 * @param python the pattern in Python's syntax, if Python matches other texts with it than ECMAScript does
 */
public record WrittenPattern(
        String written, String expanded, @Nullable String python) {}
