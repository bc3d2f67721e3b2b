package dev.setpoint.schema;

/** A stretch of a file. Lines and columns count from 1, in code points; the end is exclusive. */
public record Span(int line, int column, int endLine, int endColumn) {}
