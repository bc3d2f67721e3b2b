package dev.setpoint.schema.internal.pattern;

/** The engine whose syntax a pattern is translated to. */
enum Engine {
    LINEAR,
    BACKTRACKING
}
