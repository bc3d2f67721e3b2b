package dev.setpoint.validator.internal.margo.pointer;

/** One step of a path into a component's configuration. */
public sealed interface Step {
    /** A key of a mapping, with its escapes undone; for Compose, the variable's name. */
    record Key(String name) implements Step {}

    /** A position in a list, from 0. */
    record Index(int position) implements Step {}
}
