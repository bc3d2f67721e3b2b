package dev.setpoint.diff.report;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** Whom a change of schema hurts. */
public enum BreakKind {
    /** A document that was valid is now refused. */
    DOCUMENTS,
    /** A document is still valid, but reads differently, as when a default changes. */
    MEANING,
    /** A document that is now valid is refused by the old schema, as on a device that has not upgraded. */
    READERS,
    /** Code that was written against the old generated classes no longer compiles. */
    JAVA;

    /** Returns the kinds that call for a major version, and that fail a run unless others are chosen. */
    public static Set<BreakKind> major() {
        return EnumSet.of(DOCUMENTS, MEANING, JAVA);
    }

    /** Returns the name that the command line and JSON use, such as {@code documents}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
