package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.report.BreakKind;

/** Which of the two schemas accepts a document, and which one is to refuse it. */
enum Direction {
    OLD_TO_NEW(BreakKind.DOCUMENTS),
    NEW_TO_OLD(BreakKind.READERS);

    final BreakKind kind;

    Direction(BreakKind kind) {
        this.kind = kind;
    }

    <T> T accepting(T before, T after) {
        return this == OLD_TO_NEW ? before : after;
    }

    <T> T refusing(T before, T after) {
        return accepting(after, before);
    }
}
