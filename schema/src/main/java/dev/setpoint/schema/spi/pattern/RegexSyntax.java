package dev.setpoint.schema.spi.pattern;

/** The engine whose syntax a pattern is translated to. */
enum RegexSyntax {
    LINEAR,
    BACKTRACKING
}
